/** The opening book's searches, the graph that they make, and its file. Not API. */
@NullMarked
package io.shobu.internal.book;

import org.jspecify.annotations.NullMarked;
