/** Not API. Atomic files, folder locks, and lines of bounded length. */
@NullMarked
package io.shobu.protocol.io;

import org.jspecify.annotations.NullMarked;
