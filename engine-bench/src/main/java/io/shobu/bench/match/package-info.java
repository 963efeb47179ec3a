/**
 * Not API. Matches and tournaments. A {@link io.shobu.bench.match.Match} turns a {@link
 * io.shobu.bench.match.Plan} into batches for a {@link io.shobu.bench.match.BatchRunner}, and keeps
 * the games that come back in a folder, from which every figure can be worked out again.
 */
@NullMarked
package io.shobu.bench.match;

import org.jspecify.annotations.NullMarked;
