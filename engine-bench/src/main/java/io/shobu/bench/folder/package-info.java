/** What every command that fills an output folder shares. */
@NullMarked
package io.shobu.bench.folder;

import org.jspecify.annotations.NullMarked;
