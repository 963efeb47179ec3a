/** Grows an opening book by drop-out expansion. */
@NullMarked
package io.shobu.bench.book;

import org.jspecify.annotations.NullMarked;
