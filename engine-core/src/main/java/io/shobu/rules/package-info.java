/**
 * The rules of Shobu. Start from {@link io.shobu.rules.Position} or {@link io.shobu.rules.Game}.
 *
 * <p>Every type here is immutable and safe to share between threads. Text that cannot be read
 * raises {@link io.shobu.rules.NotationException}; text that reads but breaks a rule raises {@link
 * io.shobu.rules.IllegalTurnException} or {@link io.shobu.rules.IllegalPositionException}. All
 * three are {@link io.shobu.BadInputException}s, whose message can be shown to a player.
 */
@NullMarked
package io.shobu.rules;

import org.jspecify.annotations.NullMarked;
