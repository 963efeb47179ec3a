/** Not API. The evaluations that learning plays by, and how stored runs know them. */
@NullMarked
package io.shobu.bench.network;

import org.jspecify.annotations.NullMarked;
