/** Not API. USP 1.0, the Universal Shobu Protocol: see docs/connecting.md. */
@NullMarked
package io.shobu.protocol.usp;

import org.jspecify.annotations.NullMarked;
