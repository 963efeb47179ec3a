/**
 * Facts that a good player keeps an eye on, for programs that teach. Start from {@link
 * io.shobu.coach.Coach}.
 *
 * <p>Nothing here searches or judges. Every type is immutable and safe to share between threads.
 */
@NullMarked
package io.shobu.coach;

import org.jspecify.annotations.NullMarked;
