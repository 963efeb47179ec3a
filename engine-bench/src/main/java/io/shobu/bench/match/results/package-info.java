/** Not API. The figures of a match, as numbers and as lines for people. */
@NullMarked
package io.shobu.bench.match.results;

import org.jspecify.annotations.NullMarked;
