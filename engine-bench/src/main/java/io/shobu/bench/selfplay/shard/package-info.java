/** The files that hold self-play games. */
@NullMarked
package io.shobu.bench.selfplay.shard;

import org.jspecify.annotations.NullMarked;
