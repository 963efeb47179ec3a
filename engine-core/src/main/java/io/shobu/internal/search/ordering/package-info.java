/** Not API. Move ordering: which of a position's turns to search first. */
@NullMarked
package io.shobu.internal.search.ordering;

import org.jspecify.annotations.NullMarked;
