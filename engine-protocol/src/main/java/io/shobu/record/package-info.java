/**
 * Not API: public only for this project's own programs. Saved games, read and written through
 * {@link io.shobu.record.SavedGames}; docs/formats.md describes the formats.
 */
@NullMarked
package io.shobu.record;

import org.jspecify.annotations.NullMarked;
