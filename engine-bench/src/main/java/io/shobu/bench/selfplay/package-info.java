/** Not API. Games that the engine plays against itself, in this process, and their files. */
@NullMarked
package io.shobu.bench.selfplay;

import org.jspecify.annotations.NullMarked;
