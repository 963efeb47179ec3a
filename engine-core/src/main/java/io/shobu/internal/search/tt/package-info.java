/** Not API. The transposition table. */
@NullMarked
package io.shobu.internal.search.tt;

import org.jspecify.annotations.NullMarked;
