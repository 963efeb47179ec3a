/** Not API. UGI, the main protocol: see docs/protocol.md. */
@NullMarked
package io.shobu.protocol.ugi;

import org.jspecify.annotations.NullMarked;
