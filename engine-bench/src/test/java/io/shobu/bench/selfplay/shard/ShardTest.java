package io.shobu.bench.selfplay.shard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.SelfPlay;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.files.FolderLock;
import io.shobu.internal.board.Bits;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardTest {
  private static final SelfPlaySettings SETTINGS = new SelfPlaySettings(5, 100, 3, 0);
  private static final String FIRST = "000000.shard";

  @TempDir Path folder;

  @Test
  void readsVersionOne() throws Exception {
    Shard shard =
        read(Resources.toByteArray(Resources.getResource(ShardTest.class, "version-1.shard")));

    assertThat(shard.header())
        .isEqualTo(new ShardFormat.Header(new SelfPlaySettings(7, 100, 10, 0xCAFE), 3));
    assertThat(shard.games())
        .containsExactly(
            new TrainingGame(
                0x0001_0001_0001_0100L,
                0x1000_1000_1000_1000L,
                ImmutableIntArray.of(528),
                ImmutableIntArray.of(29_999),
                2,
                ImmutableList.of()),
            new TrainingGame(
                Bits.BLACK_START,
                Bits.WHITE_START,
                ImmutableIntArray.of(1024, 18_188),
                ImmutableIntArray.of(35, -20),
                1,
                ImmutableList.of()));
  }

  @Test
  void writesAGameWithoutDetoursAsVersionOneDid() throws Exception {
    byte[] golden =
        Resources.toByteArray(Resources.getResource(ShardTest.class, "version-1.shard"));
    Shard shard = read(golden);
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    written.write(golden, 0, ShardFormat.HEADER_BYTES);
    shard.games().forEach(game -> written.writeBytes(ShardFormat.encode(game)));
    assertThat(written.toByteArray()).isEqualTo(golden);
  }

  @Test
  void readsAndWritesVersionTwo() throws Exception {
    byte[] golden =
        Resources.toByteArray(Resources.getResource(ShardTest.class, "version-2.shard"));

    Shard shard = read(golden);

    TrainingGame game = Iterables.getOnlyElement(shard.games());
    assertThat(game.turns()).isEqualTo(ImmutableIntArray.of(1024, 18_188));
    assertThat(game.scores()).isEqualTo(ImmutableIntArray.of(35, -20));
    assertThat(game.detours()).containsExactly(new Detour(1, 18_189, 1089, 75));
    assertThat(Bytes.concat(ShardFormat.encode(shard.header()), ShardFormat.encode(game)))
        .isEqualTo(golden);
  }

  @Test
  void aRunThatTheFirstReleaseLeftUnfinishedResumes() throws Exception {
    byte[] stored = Resources.toByteArray(Resources.getResource(ShardTest.class, "released.shard"));
    Files.write(folder.resolve(FIRST), stored);
    List<TrainingGame> before = read(stored).games();
    assertThat(play(SETTINGS, 4, 1, folder)).isEqualTo(2);
    assertThat(before).hasSize(2);
    assertThat(Shard.read(folder.resolve(FIRST)).games()).hasSize(3).containsSequence(before);
  }

  @Test
  void gamesAreLegalAndCarryTheirResults() throws Exception {
    play(SETTINGS, 12, 2, folder);

    assertThat(Shard.filesIn(folder)).hasSize(4);
    for (Path file : Shard.filesIn(folder)) {
      for (TrainingGame stored : Shard.read(file).games()) {
        Game game = Game.from(Position.of(stored.mine(), stored.theirs(), Side.BLACK, 0));
        for (Turn turn : MoverView.unpack(stored.turns(), Side.BLACK)) {
          game = game.play(turn);
        }
        assertDetoursAreLegalAndWrong(stored, game);
        Optional<Side> winner = DrawRules.standard().outcome(game).orElseThrow().winner();

        assertThat(stored.halfPoints())
            .isEqualTo(winner.map(side -> side == Side.BLACK ? 2 : 0).orElse(1));
      }
    }
  }

  private static void assertDetoursAreLegalAndWrong(TrainingGame stored, Game game) {
    assertThat(stored.detours()).isNotEmpty();
    for (Detour detour : stored.detours()) {
      Position before = game.positions().get(detour.after());
      Position astray = before.play(MoverView.unpack(detour.wrongTurn(), before.sideToMove()));

      assertThat(astray).isNotEqualTo(game.positions().get(detour.after() + 1));
      assertThat(astray.legalTurns())
          .contains(MoverView.unpack(detour.reply(), astray.sideToMove()));
    }
  }

  @Test
  void aCutAtAnyByteLosesOnlyTheGameItFallsIn() throws Exception {
    byte[] whole = firstShard();
    List<TrainingGame> games = read(whole).games();
    int start = ShardFormat.HEADER_BYTES;
    for (int kept = 0; kept < games.size(); kept++) {
      int end = start + ShardFormat.encode(games.get(kept)).length;
      for (int cut = start; cut < end; cut++) {
        assertThat(read(Arrays.copyOf(whole, cut)).games()).isEqualTo(games.subList(0, kept));
        byte[] zeroed = Arrays.copyOf(Arrays.copyOf(whole, cut), whole.length);
        int survivors = Arrays.equals(zeroed, 0, end, whole, 0, end) ? kept + 1 : kept;
        assertThat(read(zeroed).games()).isEqualTo(games.subList(0, survivors));
      }
      start = end;
    }
    assertThat(start).isEqualTo(whole.length);
    assertThat(read(Arrays.copyOf(whole, start + 4096)).games()).isEqualTo(games);
  }

  @Test
  void aFlippedBitAnywhereIsRefused() throws Exception {
    byte[] whole = firstShard();
    for (int at = 0; at < whole.length; at++) {
      byte[] bytes = whole.clone();
      bytes[at] = (byte) (bytes[at] ^ (1 << (at % 8)));
      // Zeros at the very end are what a power cut leaves, rather than damage.
      if (bytes[bytes.length - 1] != 0) {
        assertThatIllegalArgumentException()
            .as("byte %s", at)
            .isThrownBy(() -> read(bytes))
            .withMessageContaining("copy.bin");
      }
    }
  }

  @Test
  void saysWhyAFileIsNoShardOfOurs() throws Exception {
    byte[] newer = firstShard();
    newer[4] = 99;

    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(newer))
        .withMessageContaining("newer");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("text ".repeat(20).getBytes(UTF_8)))
        .withMessageContaining("not a self-play shard");
  }

  @Test
  void resumingGivesTheSameBytesWhateverTheThreads() throws Exception {
    Path straight = folder.resolve("straight");
    Path resumed = folder.resolve("resumed");
    play(SETTINGS, 8, 1, straight);
    play(SETTINGS, 4, 2, resumed);
    byte[] first = Files.readAllBytes(resumed.resolve(FIRST));
    Files.write(resumed.resolve(FIRST), Arrays.copyOf(first, first.length - 5));

    assertThat(play(SETTINGS, 8, 3, resumed)).isEqualTo(5);

    assertThat(play(SETTINGS, 8, 1, resumed)).isZero();
    assertThat(Shard.filesIn(straight))
        .hasSize(3)
        .allSatisfy(
            file -> assertThat(resumed.resolve(file.getFileName())).hasSameBinaryContentAs(file));
  }

  @Test
  void anotherRecipeIsRefusedAndChangesNothing() throws Exception {
    byte[] whole = firstShard();
    byte[] torn = Arrays.copyOf(whole, whole.length - 1);
    Files.write(folder.resolve(FIRST), torn);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> play(new SelfPlaySettings(6, 100, 3, 0), 9, 1, folder))
        .withMessageContainingAll("seed 5", "seed 6");

    assertThat(Shard.filesIn(folder)).hasSize(1);
    assertThat(folder.resolve(FIRST)).hasBinaryContent(torn);
    assertThat(play(SETTINGS, 3, 1, folder)).isOne();
  }

  @Test
  void aFolderHasOneRunAtATime() throws Exception {
    FolderLock lock = FolderLock.take(folder);
    try (lock) {
      assertThatThrownBy(() -> play(SETTINGS, 1, 1, folder))
          .hasMessageContaining("in use by another run");
    }
  }

  private byte[] firstShard() throws Exception {
    play(SETTINGS, 3, 1, folder);
    return Files.readAllBytes(folder.resolve(FIRST));
  }

  private Shard read(byte[] bytes) throws Exception {
    return Shard.read(Files.write(folder.resolve("copy.bin"), bytes));
  }

  private static long play(SelfPlaySettings settings, int games, int threads, Path out)
      throws Exception {
    return SelfPlay.run(
        settings,
        EvaluatorSpec.HAND,
        games,
        new ThreadRunner(threads),
        out,
        ProgressMeter.silent());
  }
}
