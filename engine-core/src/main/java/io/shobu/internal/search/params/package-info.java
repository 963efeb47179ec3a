/** Not API. The search's tunable numbers. */
@NullMarked
package io.shobu.internal.search.params;

import org.jspecify.annotations.NullMarked;
