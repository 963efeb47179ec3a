/**
 * Not API. Runs matches and tournaments. A Match hands out batches of games to a BatchRunner, and
 * keeps those that come back in a folder, from which every figure can be worked out again.
 */
@NullMarked
package io.shobu.bench.match;

import org.jspecify.annotations.NullMarked;
