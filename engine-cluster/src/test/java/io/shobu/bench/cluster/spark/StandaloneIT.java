package io.shobu.bench.cluster.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A real master and workers on loopback, each a process in a folder of its own. */
@DisabledOnOs(OS.WINDOWS)
class StandaloneIT {
  private static final List<String> ON_LOOPBACK =
      List.of("--host", "127.0.0.1", "--port", "0", "--webui-port", "0");

  /** Waits for both workers, so that each has a task from the start. */
  private static final String KEEP_BOTH_BUSY =
      " -Dspark.cores.max=2 -Dspark.scheduler.minRegisteredResourcesRatio=1"
          + " -Dspark.scheduler.maxRegisteredResourcesWaitingTime=600s";

  @TempDir Path folder;
  private Runs runs;
  private Child master;
  private String url;

  @BeforeEach
  void startMaster() throws Exception {
    runs = new Runs(folder);
    master = runs.spark("master.Master", ON_LOOPBACK);
    url = master.await("spark://127.0.0.1:\\d+");
  }

  @AfterEach
  void stopAll() throws IOException {
    runs.close();
  }

  @Test
  void selfPlayOutlivesAWorkerButNotTheMaster() throws Exception {
    String selfPlay = "selfplay --network=other.net --nodes=500 --shard-games=10 --games=";
    Child survivor = playAndKillAWorker(selfPlay + "300 --out=spark");

    runs.run(0, selfPlay + "300 --out=plain");
    assertThat(runs.shards("spark")).hasSize(30).isEqualTo(runs.shards("plain"));
    assertThat(survivor.await("Launch command: .*")).contains("--add-modules=jdk.incubator.vector");

    Child endless = runs.start(Runs.SPARK_LOG, selfPlay + "9999999 --out=spark --cluster=" + url);
    // A tenth task is handed out only after several results are saved.
    endless.await("Job 9 finished");
    master.close();
    assertThat(endless.finish(1)).contains(url + " has become unreachable");
    assertThat(runs.shards("spark"))
        .hasSizeGreaterThan(30)
        .containsAllEntriesOf(runs.shards("plain"));
  }

  @Test
  void aMatchOutlivesAWorkerWithNoGameLostOrDoubled() throws Exception {
    String match = Runs.MATCH + " --pairs=30 --out=";
    playAndKillAWorker(match + "spark");

    runs.run(0, match + "plain");
    assertThat(runs.games("spark")).hasSize(60).isEqualTo(runs.games("plain"));
    assertThat(runs.summary("spark").get("duels")).isEqualTo(runs.summary("plain").get("duels"));
  }

  @Test
  void underSparkSubmitAMissingEngineIsNamedWithItsWorker() throws Exception {
    startWorker();
    Path jar = Files.copy(Child.TARGET.resolve("shobu-cluster.jar"), folder.resolve("job.jar"));
    List<String> match = new ArrayList<>(List.of("--master", url, jar.toString(), "match"));
    match.addAll(List.of("--cluster=" + url, "--depth=1", "--pairs=1", "--start-timeout=300000"));
    match.add("--engine=name=a,cmd=shobu");

    assertThat(submit(match, "--engine=name=b,cmd=no-such-bot --fast", "--out=match").finish(1))
        .containsPattern("on worker 127.0.0.1 \\(executor 0\\), engine b \\(no-such-bot --fast\\)");

    submit(match, "--engine=name=b,cmd=shobu", "--out=" + folder.resolve("match")).finish(0);
    assertThat(runs.games("match")).hasSize(2);
  }

  /** Runs a command on two workers, kills one with a task in hand, and returns the other. */
  private Child playAndKillAWorker(String command) throws Exception {
    Child doomed = startWorker();
    Child survivor = startWorker();
    Child driver = runs.start(Runs.SPARK_LOG + KEEP_BOTH_BUSY, command + " --cluster=" + url);
    // Each worker now has its first task, which is slow. Later, either may be between two tasks.
    driver.await("Starting task .*\\(TID 1\\)");
    doomed.close();
    assertThat(driver.finish(0)).as("a second attempt").contains("Finished task 0.1 ");
    return survivor;
  }

  private Child startWorker() throws IOException {
    List<String> arguments = new ArrayList<>(ON_LOOPBACK);
    arguments.addAll(List.of("--cores", "1", "--memory", "1g", "--work-dir", "work", url));
    return runs.spark("worker.Worker", arguments);
  }

  private Child submit(List<String> arguments, String... more) throws IOException {
    return runs.spark("SparkSubmit", Stream.concat(arguments.stream(), Stream.of(more)).toList());
  }
}
