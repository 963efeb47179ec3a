/** Not API. Our engine or a bot, as the three protocols use it. */
@NullMarked
package io.shobu.protocol.session;

import org.jspecify.annotations.NullMarked;
