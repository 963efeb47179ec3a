/** Pictures of positions, as SVG. Start from {@link io.shobu.diagram.Diagram}. */
@NullMarked
package io.shobu.diagram;

import org.jspecify.annotations.NullMarked;
