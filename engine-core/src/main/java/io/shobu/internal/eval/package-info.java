/** Not API. Judges a position without searching it. */
@NullMarked
package io.shobu.internal.eval;

import org.jspecify.annotations.NullMarked;
