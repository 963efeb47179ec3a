/** Not API. A match's folder, and the formats of its files. */
@NullMarked
package io.shobu.bench.match.store;

import org.jspecify.annotations.NullMarked;
