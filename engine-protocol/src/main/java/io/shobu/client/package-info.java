/**
 * Drives another engine's process, in UGI, USP or the line dialect. Start from {@link
 * io.shobu.client.EngineClient}.
 */
@NullMarked
package io.shobu.client;

import org.jspecify.annotations.NullMarked;
