/** What the commands ask of a cluster, with no Spark in it. Not API. */
@NullMarked
package io.shobu.bench.cluster;

import org.jspecify.annotations.NullMarked;
