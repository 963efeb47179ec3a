/** What every package of the library shares. */
@NullMarked
package io.shobu;

import org.jspecify.annotations.NullMarked;
