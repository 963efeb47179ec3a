package io.shobu.bench.cluster.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher with a master in its own process, or with none. */
@DisabledOnOs(OS.WINDOWS)
class LocalMasterIT {
  private static final String SELF_PLAY = "selfplay --nodes=200 --shard-games=7";

  @TempDir Path folder;
  private Runs runs;

  @BeforeEach
  void open() throws IOException {
    runs = new Runs(folder);
  }

  @AfterEach
  void close() throws IOException {
    runs.close();
  }

  @Test
  void selfPlayResumesEitherWayAndWritesTheSameShards() throws Exception {
    runs.run(0, SELF_PLAY + " --games=40 --out=plain");

    runs.run(0, SELF_PLAY + " --games=10 --out=mixed");
    String said =
        runs.start(
                "-Dspark.task.cpus=0.5", SELF_PLAY + " --games=30 --out=mixed --cluster local[2]")
            .finish(0);
    runs.run(0, SELF_PLAY + " --games=40 --out=mixed");

    assertThat(said).hasLineCount(1).contains("played 20 of them");
    assertThat(runs.shards("mixed")).hasSize(6).isEqualTo(runs.shards("plain"));
  }

  @Test
  void aBookGrowsEitherWay() throws Exception {
    String book = "book --nodes=2000 --out=book --searches=";

    runs.run(0, book + 3);
    assertThat(runs.run(0, book + "12 --cluster=local[2]")).hasLineCount(1).contains("12 searches");
    assertThat(runs.run(0, book + 14)).contains("14 searches");
  }

  @Test
  void anSprtThatIsStoppedAndResumedEndsEarlyWithTheSameVerdict() throws Exception {
    String match = Runs.MATCH.replace("nodes=100", "depth=1") + " --sprt=0,60 --pairs=400";
    runs.run(0, match + " --out=plain");

    Child stopped = runs.start(Runs.SPARK_LOG, match + " --out=spark --cluster=local[2]");
    stopped.await("Job \\d+ finished");
    stopped.signal();
    assertThat(stopped.finish(143)).contains("Run the same command");
    runs.run(0, match + " --out=spark --cluster=local[2]");

    JsonNode sprt = runs.summary("spark").get("sprt");
    assertThat(sprt).isEqualTo(runs.summary("plain").get("sprt"));
    assertThat(sprt.get("verdict").asText()).isNotEqualTo("undecided");
    assertThat(runs.games("spark")).hasSizeLessThan(800).containsAllEntriesOf(runs.games("plain"));
  }

  @Test
  void sparksDefaultParallelismIsNotTakenForTheCores() throws Exception {
    String match =
        "match --engine=name=a,cmd=./engine,nodes=3000 --engine=name=b,cmd=./engine,depth=1 --start-timeout=300000 --sprt=-100,400 --sprt-model=logistic --out=spark --cluster=local[1]";

    runs.start("-Dspark.default.parallelism=40", match).finish(0);

    // Forty cores would have had 51 pairs out before the first result.
    assertThat(runs.summary("spark").at("/sprt/verdict").asText()).isEqualTo("h1");
    assertThat(runs.games("spark")).hasSizeLessThan(2 * 30);
  }

  @Test
  void aMasterThatIsAbsentOrSilentIsAnErrorThatLosesNothing() throws Exception {
    runs.run(0, SELF_PLAY + " --games=3 --out=games");
    Map<String, String> before = runs.shards("games");
    String more;
    try (ServerSocket silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      more = SELF_PLAY + " --out=games --cluster=spark://127.0.0.1:" + silent.getLocalPort();
      assertThat(runs.start("-Dshobu.spark.wait=5", more).finish(1))
          .hasLineCount(1)
          .contains("gave no answer in 5 s");
    }

    assertThat(runs.run(1, more)).hasLineCount(1).contains("spark://127.0.0.1:", "unreachable");
    assertThat(runs.shards("games")).isEqualTo(before);
  }
}
