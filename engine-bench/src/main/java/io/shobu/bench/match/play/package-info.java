/**
 * Not API. Plays games between engine processes. A {@link io.shobu.bench.match.play.Batch} goes
 * into an {@link io.shobu.bench.match.play.Arena} and {@link io.shobu.bench.match.play.PlayedGame}s
 * come out. Both are small serializable values, and nothing here knows of an output folder, so the
 * games can be played on any machine.
 */
@NullMarked
package io.shobu.bench.match.play;

import org.jspecify.annotations.NullMarked;
