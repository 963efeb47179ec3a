/** Not API. Engine processes, and the ways in which they fail. */
@NullMarked
package io.shobu.bench.match.process;

import org.jspecify.annotations.NullMarked;
