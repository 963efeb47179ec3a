/** Not API. Tells the three protocols apart. */
@NullMarked
package io.shobu.protocol.detect;

import org.jspecify.annotations.NullMarked;
