/** The opening book: turns that were studied in advance, with their scores and lines. */
@NullMarked
package io.shobu.book;

import org.jspecify.annotations.NullMarked;
