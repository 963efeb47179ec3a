/** Not API. Fits a network to self-play games. */
@NullMarked
package io.shobu.bench.train;

import org.jspecify.annotations.NullMarked;
