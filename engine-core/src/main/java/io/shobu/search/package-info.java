/** Finds good turns. Start from {@link io.shobu.search.Engine}. */
@NullMarked
package io.shobu.search;

import org.jspecify.annotations.NullMarked;
