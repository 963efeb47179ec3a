/**
 * Matches and tournaments between engine processes, or bots in this JVM. Start from {@link
 * io.shobu.bench.match.Tournament}. This package is API; those beneath it may change in any
 * release.
 */
@NullMarked
package io.shobu.bench.match;

import org.jspecify.annotations.NullMarked;
