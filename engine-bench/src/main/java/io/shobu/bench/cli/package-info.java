/** Not API. The {@code shobu-bench} program, with one class for each command. */
@NullMarked
package io.shobu.bench.cli;

import org.jspecify.annotations.NullMarked;
