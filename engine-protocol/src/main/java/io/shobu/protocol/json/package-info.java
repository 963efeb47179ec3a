/** Not API. The programs' one mapper, and the JSON that their commands print. */
@NullMarked
package io.shobu.protocol.json;

import org.jspecify.annotations.NullMarked;
