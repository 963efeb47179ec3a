/**
 * Not API: public only for this project's own programs. Saved games, read and written through
 * {@link io.shobu.protocol.record.GameFiles}; docs/formats.md describes the formats.
 */
@NullMarked
package io.shobu.protocol.record;

import org.jspecify.annotations.NullMarked;
