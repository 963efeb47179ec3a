/**
 * Not API. A Scheduler hands out batches of games to a Runner, and keeps those that come back in a
 * folder, from which every figure can be worked out again.
 */
@NullMarked
package io.shobu.bench.match.runner;

import org.jspecify.annotations.NullMarked;
