package io.shobu.bench.cluster;

import java.util.ServiceLoader;
import java.util.function.Consumer;

/** Finds the code that talks to Spark, which only the cluster build has. */
public final class Clusters {
  private Clusters() {}

  /**
   * {@return the cluster that a Spark master URL names}
   *
   * @throws IllegalArgumentException if it is no such URL, or this build has no Spark
   */
  public static Cluster at(String master, Consumer<String> warnings) {
    return ServiceLoader.load(Cluster.Provider.class, Cluster.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "--cluster needs Spark, which this build leaves out;"
                        + " run bin/shobu-bench in a checkout of the source"))
        .at(master, warnings);
  }
}
