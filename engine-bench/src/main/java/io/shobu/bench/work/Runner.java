package io.shobu.bench.work;

import io.shobu.BadInputException;
import java.io.IOException;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/** Gets a feed's jobs done: by {@linkplain ThreadRunner threads} here, or by a cluster. */
public interface Runner {
  /** The service that the module engine-cluster provides. */
  interface Provider {
    /** See {@link #onCluster}. */
    Runner at(String master, Consumer<String> warnings);
  }

  /**
   * {@return a runner on the cluster that a Spark master URL names} It connects only once there is
   * a job to do.
   *
   * @throws BadInputException if it is no such URL, or this build has no Spark
   */
  static Runner onCluster(String master, Consumer<String> warnings) {
    return ServiceLoader.load(Provider.class, Runner.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "--cluster needs Spark, which this build leaves out;"
                        + " run bin/shobu-bench in a checkout of the source"))
        .at(master, warnings);
  }

  /** Does jobs until the feed has no more. The first failure drops the others, and is thrown. */
  <J, R> void run(Feed<J, R> feed) throws IOException, InterruptedException;

  /** Makes {@link #run} return soon, dropping the jobs in hand. Any thread may call this. */
  void abort();
}
