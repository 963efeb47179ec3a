/** Not API. What the three protocols share: lines in, lines out, and a player at a fixed pace. */
@NullMarked
package io.shobu.protocol.session;

import org.jspecify.annotations.NullMarked;
