/** Not API. The rules on two longs, one for the stones of each side. */
@NullMarked
package io.shobu.internal.board;

import org.jspecify.annotations.NullMarked;
