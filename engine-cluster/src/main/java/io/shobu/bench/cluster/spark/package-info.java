/**
 * Self-play and matches on Apache Spark. {@link io.shobu.bench.cluster.spark.Driver} hands out
 * tasks and takes in their results; the tasks are the units that local runs play. Not API.
 */
@NullMarked
package io.shobu.bench.cluster.spark;

import org.jspecify.annotations.NullMarked;
