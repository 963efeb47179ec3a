/**
 * Saved games and JSON. {@link io.shobu.record.SavedGames} reads and writes a {@link
 * io.shobu.record.SavedGame} in every format, and {@link io.shobu.record.ShobuModule} teaches
 * Jackson the game's values. The packages below this one are not API.
 */
@NullMarked
package io.shobu.record;

import org.jspecify.annotations.NullMarked;
