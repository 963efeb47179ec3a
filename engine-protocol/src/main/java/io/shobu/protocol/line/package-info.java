/** Not API. The line dialect of py-shobu: see docs/connecting.md. */
@NullMarked
package io.shobu.protocol.line;

import org.jspecify.annotations.NullMarked;
