/**
 * Matches and tournaments between engine processes, or bots in this JVM. Start from {@link
 * io.shobu.bench.match.Tournament}.
 */
@NullMarked
package io.shobu.bench.match;

import org.jspecify.annotations.NullMarked;
