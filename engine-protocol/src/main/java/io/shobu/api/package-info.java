/** The rules and the engine behind requests in JSON, as {@code shobu api} answers them. */
@NullMarked
package io.shobu.api;

import org.jspecify.annotations.NullMarked;
