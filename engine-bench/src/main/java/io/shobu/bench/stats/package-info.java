/** Not API. The statistics of colour-swapped pairs of games: Elo and the SPRT, with no I/O. */
@NullMarked
package io.shobu.bench.stats;

import org.jspecify.annotations.NullMarked;
