/**
 * Not API. The runner that does a feed's jobs on Apache Spark. They are the jobs that threads do,
 * so the results are the same.
 */
@NullMarked
package io.shobu.bench.cluster.spark;

import org.jspecify.annotations.NullMarked;
