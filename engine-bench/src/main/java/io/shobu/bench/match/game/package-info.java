/**
 * Not API. Plays games. A Batch goes into a GameWorker and PlayedGames come out. Both are small
 * serializable values, and nothing here knows of an output folder, so the games can be played on
 * any machine.
 */
@NullMarked
package io.shobu.bench.match.game;

import org.jspecify.annotations.NullMarked;
