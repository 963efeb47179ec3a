/** Not API. The command that this module adds to {@code shobu}. */
@NullMarked
package io.shobu.play.cli;

import org.jspecify.annotations.NullMarked;
