/** Not API. What talking to another program needs, such as lines of bounded length. */
@NullMarked
package io.shobu.protocol.io;

import org.jspecify.annotations.NullMarked;
