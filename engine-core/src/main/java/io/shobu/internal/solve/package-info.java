/** The proof search behind the solver. Not API. */
@NullMarked
package io.shobu.internal.solve;

import org.jspecify.annotations.NullMarked;
