package io.shobu.bench.match.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import io.shobu.bench.match.Matches;
import io.shobu.bench.match.Player;
import io.shobu.bench.match.TimeControl;
import io.shobu.bench.match.Tournament;
import io.shobu.bench.match.TournamentBuilder;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningOrder;
import io.shobu.bench.match.game.Adjudication;
import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.results.SummaryText;
import io.shobu.bench.match.store.StoredMatch;
import io.shobu.bench.stats.Sprt;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The scheduler and its folder, with results that come from a function instead of engines. */
class SchedulerTest {
  private static final MatchConfig CONFIG = Matches.of(2, null, "alpha", "beta");

  @TempDir Path folder;

  private Scheduler open(MatchConfig config) throws IOException {
    return Scheduler.open(config, folder);
  }

  private List<String> play(MatchConfig config, Function<Pairing, PlayedGame> result)
      throws Exception {
    try (Scheduler match = open(config)) {
      match.play(Matches.runner(result), game -> {}, warning -> {});
      return ImmutableList.<String>builder().addAll(summary(match)).add(match.progress()).build();
    }
  }

  /** Three of four games, as the first release saved them. */
  private void copyVersion1() throws IOException {
    Files.createDirectory(folder.resolve("games"));
    for (String file :
        List.of("match.json", "games/000001.rssgf", "games/000002.rssgf", "games/000004.rssgf")) {
      byte[] bytes =
          Resources.toByteArray(Resources.getResource(Matches.class, "version-1/" + file));
      Files.write(folder.resolve(file), bytes);
    }
  }

  private static List<String> summary(Scheduler match) {
    return match.read(SummaryText::lines);
  }

  private static Object throughBytes(Object value) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }

  @Test
  void handsOutWholePairsThatCanTravel() throws Exception {
    try (Scheduler match = open(Matches.of(3, null, "a", "b"))) {
      Batch batch = match.take(2).orElseThrow();
      List<Pairing> games = batch.pairings();

      assertThat(games).map(Pairing::black).containsExactly(0, 1, 0, 1);
      assertThat(games.get(0).opening()).isEqualTo(games.get(1).opening());
      assertThat(games.get(0).opening()).isNotEqualTo(games.get(2).opening());
      assertThat(throughBytes(batch)).isEqualTo(batch);
      assertThat(throughBytes(Matches.drawn(games.get(0)))).isEqualTo(Matches.drawn(games.get(0)));
      assertThat(match.take(2).orElseThrow().pairings()).map(Pairing::index).containsExactly(4, 5);
      assertThat(match.take(2)).isEmpty();
    }
  }

  @Test
  void aGameThatComesTwiceCountsOnceEvenAfterResuming() throws IOException {
    try (Scheduler match = open(CONFIG)) {
      Pairing pairing = match.take(1).orElseThrow().pairings().get(0);
      match.finish(Matches.wonBy(0, pairing));
      match.finish(Matches.wonBy(1, pairing));

      assertThat(summary(match)).anyMatch(line -> line.matches("Score +\\+1 =0 -0.*"));
      assertThat(match.progress()).contains("1/4  alpha +1 =0 -0");
    }
    try (Scheduler resumed = open(CONFIG)) {
      assertThat(summary(resumed)).anyMatch(line -> line.matches("Score +\\+1 =0 -0.*"));
    }
  }

  @Test
  void resumesAFolderOfVersion1() throws IOException {
    copyVersion1();
    Path draft = Files.writeString(folder.resolve("games/.shobu-1f.tmp"), "{\"half\": ");

    try (Scheduler match = open(CONFIG)) {
      assertThat(summary(match)).contains("alpha against beta: 3 of 4 games, unfinished");
      assertThat(match.take(9).orElseThrow().pairings()).map(Pairing::number).containsExactly(3);
    }
    assertThat(draft).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          match.json         | version": 1  | version": 3 | version 3, which needs a newer release
          match.json         | plan": {     | plan": [    | match.json is damaged
          match.json         | WWW          | WXW         | match.json is damaged
          games/000002.rssgf | turns": [    | turns":     | remove it to play that game again
          games/000002.rssgf | game_id": "2 | game_id": "1 | it is not game 2 of this match
          games/000002.rssgf | ending       | end         | it does not say how it ended
          """)
  void refusesADamagedOrNewerFolder(String file, String before, String after, String cause)
      throws IOException {
    copyVersion1();
    Path path = folder.resolve(file);
    Files.writeString(path, Files.readString(path).replace(before, after));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> open(CONFIG))
        .withMessageContainingAll(path.toString(), cause);
  }

  @Test
  void theFolderAloneGivesBackTheTestAndTheAdjudication() throws Exception {
    Sprt sprt = new Sprt(-1, 4.5, 0.1, 0.2, TournamentBuilder.SprtModel.LOGISTIC);
    Tournament.builder()
        .add(Player.process("alpha", List.of("alpha")))
        .add(Player.process("beta", List.of("beta")))
        .timeControl(TimeControl.depth(1))
        .sprt(sprt.elo0(), sprt.elo1(), sprt.alpha(), sprt.beta(), sprt.model())
        .adjudicateWins(3, 500)
        .open(folder)
        .close();

    MatchConfig stored = StoredMatch.read(folder, 1);

    assertThat(stored.sprt()).isEqualTo(sprt);
    assertThat(stored.settings().adjudication())
        .isEqualTo(new Adjudication(new Adjudication.Resign(3, 500), null));

    Path file = folder.resolve("match.json");
    Files.writeString(file, Files.readString(file).replace("\"model\"", "\"lost\""));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> StoredMatch.read(folder, 1))
        .withMessageContaining("match.json is damaged");
  }

  @Test
  void morePairsExtendAFinishedMatchAsIfItHadBeenThatLong(@TempDir Path other) throws Exception {
    MatchConfig longer = Matches.of(5, null, "alpha", "beta");
    List<Integer> played = new ArrayList<>();
    play(CONFIG, Matches::drawn);

    play(
        longer,
        pairing -> {
          played.add(pairing.number());
          return Matches.drawn(pairing);
        });

    Scheduler.open(longer, other).close();
    assertThat(played).containsExactly(5, 6, 7, 8, 9, 10);
    assertThat(folder.resolve("match.json")).hasSameTextualContentAs(other.resolve("match.json"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> open(CONFIG))
        .withMessageContaining("pairs was 5 and is now 2");
  }

  @Test
  void aFolderOfVersion1CanBeExtendedThoughTheBookHasChanged() throws Exception {
    MatchConfig longer = Matches.of(4, null, "alpha", "beta");
    copyVersion1();

    play(longer, Matches::drawn);

    try (Scheduler match = open(longer)) {
      assertThat(summary(match)).contains("alpha against beta: 8 games");
      assertThat(
              IntStream.range(0, 8)
                  .mapToObj(index -> match.folder().schedule().pairing(index).opening())
                  .distinct())
          .hasSize(4);
    }
  }

  /** An earlier release went through its list again, as the third round here has. */
  @Test
  void theBuiltInOpeningsAreFollowedByFreshOnesThatLeavePlayedRoundsAlone() {
    List<String> builtIn = Matches.schedule(CONFIG).openings().list();
    OpeningOrder order = new OpeningOrder(builtIn);

    order.addFresh(1, 3);

    assertThat(order.list()).startsWith(builtIn.get(0), builtIn.get(1), builtIn.get(0));
    assertThat(order.list().subList(1, order.size())).hasSizeGreaterThan(2).doesNotHaveDuplicates();
    assertThat(order.isReused(2)).isTrue();
    assertThat(order.isReused(3)).isFalse();
  }

  @Test
  @Tag("slow")
  void aMatchPastTheBuiltInOpeningsRepeatsNoPairAndResumes() throws Exception {
    MatchConfig config = Matches.of(1002, null, "a", "b");
    try (Scheduler match = open(config)) {
      List<Pairing> games = match.take(1002).orElseThrow().pairings();
      assertThat(games.stream().map(Pairing::opening).distinct()).hasSize(1002);
      match.finish(Matches.drawn(games.get(2002)));
    }
    try (Scheduler resumed = open(config)) {
      assertThat(summary(resumed)).contains("a against b: 1 of 2004 games, unfinished");
    }
  }

  @Test
  void aFolderOfVersion1TakesALateEntryInAnyPlaceAndLetsAnEngineLeaveAndReturn() throws Exception {
    copyVersion1();
    String saved = Files.readString(folder.resolve("games/000004.rssgf"));
    open(Matches.of(2, null, "late", "beta", "alpha")).close();

    assertThat(play(Matches.of(2, null, "late", "beta"), Matches::drawn))
        .contains("Round robin of 3 engines: 7 games")
        .anyMatch(line -> line.contains("alpha has withdrawn"));
    assertThat(play(Matches.of(2, null, "alpha", "beta", "late"), Matches::drawn))
        .contains("Round robin of 3 engines: 12 games");
    assertThat(folder.resolve("games/000004.rssgf")).hasContent(saved);
  }

  @ParameterizedTest
  @CsvSource({"alpha, gamma, its engines were", "beta, alpha, its first engine was alpha"})
  void otherEnginesAreAnotherMatch(String first, String second, String words) throws IOException {
    copyVersion1();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> open(Matches.of(2, null, first, second)))
        .withMessageContaining(words);
  }

  /** The folder is left as a kill would leave it, after one of c's four games has moved. */
  @Test
  void aReplayThatWasCutShortIsFinishedByAnyLaterRun() throws Exception {
    MatchConfig config = Matches.of(1, null, "a", "b", "c");
    play(config, Matches::drawn);
    Path apart = Files.createDirectories(folder.resolve("replaced/1"));
    Files.move(folder.resolve("games/000003.rssgf"), apart.resolve("000003.rssgf"));
    Path file = folder.resolve("match.json");
    Files.writeString(
        file,
        Files.readString(file)
            .replace(
                "\"version\": 1,",
                "\"version\": 2, \"replay\": {\"number\": 1, \"engines\": [\"c\"]},"));

    try (Scheduler match = open(config)) {
      assertThat(match.take(9).orElseThrow().pairings())
          .map(Pairing::number)
          .containsExactly(3, 4, 5, 6);
    }
    assertThat(apart.toFile().list()).hasSize(4 + 1);
    assertThat(file).content().doesNotContain("replay");
  }

  @Test
  void anEarlierRunsReportIsGoneBeforeAGameIsPlayed() throws Exception {
    play(CONFIG, Matches::drawn);

    play(
        Matches.of(3, null, "alpha", "beta"),
        pairing -> {
          if (pairing.number() == 5) {
            assertThat(folder.resolve("report.html"))
                .content()
                .contains("4 of 6 games", "id=\"live\"", "http-equiv=\"refresh\"");
            assertThat(folder.resolve("games.pgn")).doesNotExist();
          }
          return Matches.drawn(pairing);
        });

    assertThat(folder.resolve("report.html"))
        .content()
        .contains("6 games")
        .doesNotContain("id=\"live\"");
    assertThat(folder.resolve("games.pgn")).exists();
  }

  @Test
  void leavesSomeoneElsesFilesAlone() throws IOException {
    Path theirs = Files.writeString(folder.resolve("report.html"), "mine");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> open(CONFIG))
        .withMessageContaining("choose another folder");
    assertThat(theirs).hasContent("mine");
  }

  @Test
  void oneRunAtATimeHoldsAFolder() throws IOException {
    try (Scheduler first = open(CONFIG)) {
      assertThatIOException()
          .isThrownBy(() -> open(CONFIG))
          .withMessageContaining("in use by another run");
      assertThat(first.take(1)).isPresent();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, -1})
  void oneSidedResultsGiveNumbersEverywhere(int winner) throws Exception {
    List<String> summary =
        play(
            Matches.of(5, Sprt.of(0, 5), "a", "b"),
            pairing -> winner < 0 ? Matches.drawn(pairing) : Matches.wonBy(winner, pairing));

    String report = Files.readString(folder.resolve("report.html"));
    assertThat(report).contains("Elo over time", "LLR over time", "Crosstable", "By ending");
    assertThat(summary + report + Files.readString(folder.resolve("summary.json")))
        .doesNotContain("NaN", "Infinity");
  }

  @Test
  void namesStayTextInTheReport() throws Exception {
    String name = "</script><img src=x onerror='alert(1)'><!--games-->&";

    play(Matches.of(1, null, name, "b", "c"), Matches::drawn);

    String report = Files.readString(folder.resolve("report.html"));
    assertThat(report).doesNotContain("<img", "<!--").contains("&lt;/script&gt;&lt;img");
    assertThat(gamesIn(report).at("/0/black").asText()).isEqualTo(name);
  }

  @Test
  void theReportHoldsEveryGameAndLoadsNothing() throws Exception {
    copyVersion1();

    play(CONFIG, Matches::drawn);

    String report = Files.readString(folder.resolve("report.html"));
    assertThat(gamesIn(report).findValuesAsText("number")).containsExactly("1", "2", "3", "4");
    int script = report.indexOf("<script type=\"module\">") + "<script type=\"module\">".length();
    byte[] hash =
        Hashing.sha256()
            .hashString(report.substring(script, report.lastIndexOf("</script>")), UTF_8)
            .asBytes();
    assertThat(report).contains("'sha256-" + Base64.getEncoder().encodeToString(hash) + "'");
    assertThat(report).contains("default-src 'none'").doesNotContain(" src=", " href=", "@import");
  }

  private static JsonNode gamesIn(String report) throws IOException {
    int start = report.indexOf('[', report.indexOf("id=\"games-data\""));
    return new ObjectMapper().readTree(report.substring(start, report.indexOf("</script>", start)));
  }
}
