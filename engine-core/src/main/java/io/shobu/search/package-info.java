/**
 * Finds good turns. Start from {@link io.shobu.search.Engine}.
 *
 * <p>Everything here but the builder is thread-safe, and the values are immutable. An argument
 * outside its stated range throws {@link IllegalArgumentException}. Text from {@code toString} is
 * for people, and may be reworded in any release. Scores, node counts and chosen turns repeat
 * within one release only.
 */
@NullMarked
package io.shobu.search;

import org.jspecify.annotations.NullMarked;
