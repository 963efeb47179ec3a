/** Not API. Tunes the search's parameters by playing games. */
@NullMarked
package io.shobu.bench.tune;

import org.jspecify.annotations.NullMarked;
