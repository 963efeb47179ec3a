/**
 * For programs that teach. {@link io.shobu.coach.Coach} states the facts that a good player keeps
 * an eye on, and {@link io.shobu.coach.Reviewer} uses an engine to judge the turns of a game.
 *
 * <p>Every type but {@link io.shobu.coach.GameReview} is safe to share between threads.
 */
@NullMarked
package io.shobu.coach;

import org.jspecify.annotations.NullMarked;
