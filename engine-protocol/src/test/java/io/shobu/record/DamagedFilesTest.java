package io.shobu.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFilesTest {
  private static final String MEANINGFUL = "{}[]\",:#\\/|-.e 0123456789abcdBW\n\r";
  private static final String COURSE_LOG = "0:0:0:1:1:4:1\n1:2:12:3:13:-4:1\n2:1:2:2:0:4:2\n";

  @Property(seed = "34", tries = 100)
  void damageGivesAGameOrOneClearLine(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<byte[]> files = new ArrayList<>(List.of(COURSE_LOG.getBytes(UTF_8)));
    SavedGame saved = Samples.randomSavedGame(random);
    for (GameFormat format : GameFormat.values()) {
      files.add(SavedGames.toBytes(saved, format));
      files.add(Samples.fixture("version1" + format.extension()));
    }
    for (byte[] file : files) {
      for (int i = 0; i < 10; i++) {
        byte[] damaged = mutate(file, random);
        assertReadOrRefused(random.nextBoolean() ? damaged : mutate(damaged, random), random);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"version1.rssgf", "version1.bssgf"})
  void anSsgfFileCutShortIsNeverTakenForAGame(String name) throws IOException {
    byte[] file = Samples.fixture(name);
    int end = name.endsWith(".rssgf") ? file.length - "\n".length() : file.length;
    for (int length = 0; length < end; length++) {
      byte[] cut = Arrays.copyOf(file, length);
      assertThatThrownBy(() -> SavedGames.read(cut, "game")).isInstanceOf(SavedGameException.class);
    }
  }

  private static void assertReadOrRefused(byte[] file, Random random) {
    SavedGame saved;
    try {
      saved = SavedGames.read(file, "game");
    } catch (SavedGameException e) {
      assertThat(e.getMessage())
          .matches("(?s)game: \\P{Cc}{10,400}")
          .doesNotContain("Exception", "Source:", "Feature");
      return;
    }
    List<GameFormat> formats = List.of(GameFormat.values());
    GameFormat format = formats.get(random.nextInt(formats.size()));
    assertThat(SavedGames.read(SavedGames.toBytes(saved, format), "game")).isEqualTo(saved);
  }

  /** Replaces a stretch of the file with nothing, noise, syntax, or another stretch. */
  private static byte[] mutate(byte[] file, Random random) {
    String bytes = new String(file, ISO_8859_1);
    int from = random.nextInt(bytes.length() + 1);
    int other = random.nextInt(bytes.length() + 1);
    String insert =
        switch (random.nextInt(5)) {
          case 0 -> "";
          case 1 -> Character.toString(random.nextInt(256));
          case 2 -> "\u00ff".repeat(4);
          case 3 -> bytes.substring(other, Math.min(bytes.length(), other + random.nextInt(40)));
          default -> String.valueOf(MEANINGFUL.charAt(random.nextInt(MEANINGFUL.length())));
        };
    int removed = random.nextBoolean() ? insert.length() : random.nextInt(1 << random.nextInt(8));
    String rest = bytes.substring(Math.min(bytes.length(), from + removed));
    return (bytes.substring(0, from) + insert + rest).getBytes(ISO_8859_1);
  }
}
