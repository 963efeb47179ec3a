/** Not API. What a match is: its settings, its openings and its schedule. */
@NullMarked
package io.shobu.bench.match.config;

import org.jspecify.annotations.NullMarked;
