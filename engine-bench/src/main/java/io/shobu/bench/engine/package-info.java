/**
 * The search in this process. Self-play, duels and tuning reach the engine's internals only here.
 */
@NullMarked
package io.shobu.bench.engine;

import org.jspecify.annotations.NullMarked;
