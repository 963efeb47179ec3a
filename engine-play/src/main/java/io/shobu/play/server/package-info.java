/**
 * Not API. The HTTP server behind {@code shobu play}. Its routes are promises, described in
 * docs/play.md.
 */
@NullMarked
package io.shobu.play.server;

import org.jspecify.annotations.NullMarked;
