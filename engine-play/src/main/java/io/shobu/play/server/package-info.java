/**
 * Not API. The server behind {@code shobu play}: it keeps two {@link io.shobu.play.server.Table}s,
 * the streak and practice, and serves the page that shows them. Its routes and files are promises,
 * described in docs/play.md.
 */
@NullMarked
package io.shobu.play.server;

import org.jspecify.annotations.NullMarked;
