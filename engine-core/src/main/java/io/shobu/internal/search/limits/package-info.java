/** Not API. Time management, and the counting of nodes against a limit. */
@NullMarked
package io.shobu.internal.search.limits;

import org.jspecify.annotations.NullMarked;
