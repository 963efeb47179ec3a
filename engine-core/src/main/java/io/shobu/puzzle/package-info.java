/** Puzzles and their file format, for the page and the miner. Not API. */
@NullMarked
package io.shobu.puzzle;

import org.jspecify.annotations.NullMarked;
