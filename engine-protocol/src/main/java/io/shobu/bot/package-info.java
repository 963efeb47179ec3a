/** Makes a function that chooses turns into an engine process. */
@NullMarked
package io.shobu.bot;

import org.jspecify.annotations.NullMarked;
