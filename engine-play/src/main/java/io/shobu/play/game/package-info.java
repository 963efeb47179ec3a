/** Not API. The streak and practice: their games, their files, and how the page is told of them. */
@NullMarked
package io.shobu.play.game;

import org.jspecify.annotations.NullMarked;
