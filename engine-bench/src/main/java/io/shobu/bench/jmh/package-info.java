/** Not API. Micro-benchmarks. */
@NullMarked
package io.shobu.bench.jmh;

import org.jspecify.annotations.NullMarked;
