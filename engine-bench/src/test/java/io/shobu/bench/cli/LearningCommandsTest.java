package io.shobu.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.shobu.bench.train.model.Model;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.search.params.Parameter;
import io.shobu.rules.Position;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Network;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.runner.options.CommandLineOptions;

class LearningCommandsTest {
  @TempDir Path folder;

  private record Run(int status, String out, String err) {}

  @Test
  void selfPlayFeedsTrainingWhichFeedsADuel() {
    assertThat(succeed("selfplay --out ~/games --games 300 --nodes 100 --network hand"))
        .contains("300 games", "played 300");
    assertThat(succeed("selfplay --out ~/games --games 310 --nodes 100 --network hand"))
        .contains("played 10 ");
    assertThat(succeed("train ~/games --out ~/net --epochs 2"))
        .contains("epoch 2: training loss", "network.net");
    assertThat(
            succeed(
                "duel --network ~/net/network.net --base hand --nodes 100 --pairs 2 --sprt 0,10"))
        .contains("Elo", "in 4 games", "SPRT undecided after 2 pairs: LLR");
  }

  @Test
  @Tag("slow")
  void learnKeepsANetworkThatWinsItsDuelAndRepeatsItself() throws IOException {
    Files.write(folder.resolve("random.net"), NetworkFile.encode(Model.random(128, 1).quantise()));
    String command =
        "learn --out ~/run --from ~/random.net --rounds 2 --games 300 --nodes 100 --epochs 6 --pairs 10";

    String report = succeed(command);

    assertThat(report).containsSubsequence("round 1: Elo", "games, kept", "round 2: Elo", "wrote");
    String champion = report.contains("dropped") ? "round-1" : "round-2";
    assertThat(folder.resolve("run/best.net"))
        .hasSameBinaryContentAs(folder.resolve("run/" + champion + "/network.net"));
    try (Engine engine =
        Engine.builder().network(Network.read(folder.resolve("run/round-2/network.net"))).build()) {
      assertThat(engine.search(Position.start(), Limits.depth(2)).bestTurn()).isPresent();
    }
    // Rounds that are already trained keep the games they were trained on.
    assertThat(succeed(command.replace("300", "350"))).isEqualTo(report);
    assertThat(succeed(command)).isEqualTo(report);
  }

  @Test
  void learnStartsFromTheHandWrittenEvaluationAndDropsANetworkThatLoses() {
    assertThat(succeed("learn --out ~/run --rounds 1 --games 200 --nodes 50 --epochs 1 --pairs 2"))
        .containsSubsequence("round 1: Elo", "dropped", "no network beat hand");
    assertThat(folder.resolve("run/best.net")).doesNotExist();
  }

  @Test
  void bookSaysWhenItIsAskedForFewerSearchesThanItHolds() {
    assertThat(run("book --out ~/book --nodes 500 --searches 3").err()).isEmpty();

    Run fewer = run("book --out ~/book --searches 2");

    assertThat(fewer.out()).contains("3 searches");
    assertThat(fewer.err()).contains("already holds more than --searches");
  }

  @Test
  void jmhsForksGetTheUsersJavaOptions() throws Exception {
    CommandLineOptions given = new CommandLineOptions("-jvmArgsAppend", "-Xmx3g");

    assertThat(
            JmhCommand.settings(given, " -Dshobu.kernel=portable  -Xmx2g").getJvmArgsAppend().get())
        .containsExactly("-Dshobu.kernel=portable", "-Xmx2g", "-Xmx3g");
  }

  @Test
  void tunePrintsWhatDuelTakes() {
    assertThat(succeed("tune --list")).hasLineCount(Parameter.values().length);

    String values = succeed("tune --nodes 100 --pairs 2 --network hand").strip();

    assertThat(succeed("duel --cpu-time 0.2 --pairs 1 --set " + values)).contains("in 2 games");
  }

  @Test
  void openingsAreDistinctAndDependOnTheSeedAlone() {
    String command = "openings --count 8 --nodes 500 --margin 150";

    String book = succeed(command + " --threads 1");

    assertThat(book.lines().map(Position::parse))
        .hasSize(8)
        .doesNotHaveDuplicates()
        .allMatch(position -> position.outcome().isEmpty());
    assertThat(succeed(command + " --threads 3")).isEqualTo(book);
    assertThat(succeed(command + " --seed 2")).isNotEqualTo(book);
  }

  @ParameterizedTest
  @CsvSource({
    "selfplay --out ~/x --games 0, --games",
    "selfplay --out ~/x --nodes 0, nodes",
    "selfplay --out ~/x --threads 0, --threads",
    "selfplay --out ~/x --shard-games 0, shard",
    "train ~/ --out ~/x, no self-play shards",
    "train ~/ --out ~/x --width 100, multiple of 128",
    "train ~/ --out ~/x --rate NaN, rate",
    "train ~/ --out ~/x --foresight 2, foresight",
    "learn --out ~/x --rounds 0, --rounds",
    "duel --sprt 5, two numbers",
    "duel --sprt-model logistic, need --sprt",
    "duel --cpu-time 0, --cpu-time",
    "duel --set NO_SUCH_THING=1, NO_SUCH_THING",
    "duel --nodes 5 --cpu-time 5, mutually exclusive",
    "duel --network ~/, not a file",
    "tune --pairs 0, --pairs",
    "book --out ~/x --searches 0, --searches",
    "book --out ~/x --searches 1000001, at most",
    "book --out ~/x --nodes 0, --nodes",
    "book --out ~/x --from ~/, not a file",
    "openings --count 0, --count"
  })
  void badInputIsNamedAndWritesNothing(String command, String cause) {
    Run run = run(command);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).doesNotContain("\tat ");
    assertThat(run.out()).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  private String succeed(String command) {
    Run run = run(command);
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  /** A leading ~/ stands for the test's folder. */
  private Run run(String command) {
    String[] arguments =
        Splitter.on(' ')
            .splitToStream(command)
            .map(
                word -> word.startsWith("~/") ? folder.resolve(word.substring(2)).toString() : word)
            .toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments);
    return new Run(status, out.toString(), err.toString());
  }
}
