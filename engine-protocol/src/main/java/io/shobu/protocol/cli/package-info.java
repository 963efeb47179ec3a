/** Not API. The {@code shobu} program, with one class for each command. */
@NullMarked
package io.shobu.protocol.cli;

import org.jspecify.annotations.NullMarked;
