/** Finds puzzles in games that the engine plays against itself. Not API. */
@NullMarked
package io.shobu.bench.puzzles;

import org.jspecify.annotations.NullMarked;
