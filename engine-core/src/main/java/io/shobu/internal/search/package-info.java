/** Not API. The tree search, with its ordering, pruning, table, clock and threads. */
@NullMarked
package io.shobu.internal.search;

import org.jspecify.annotations.NullMarked;
