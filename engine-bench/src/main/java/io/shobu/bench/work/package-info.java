/** What long jobs share: a pool of threads, and a line of progress. */
@NullMarked
package io.shobu.bench.work;

import org.jspecify.annotations.NullMarked;
