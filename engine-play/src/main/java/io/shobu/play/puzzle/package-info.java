/** Not API. The page's puzzles. */
@NullMarked
package io.shobu.play.puzzle;

import org.jspecify.annotations.NullMarked;
