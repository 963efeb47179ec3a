package io.shobu.internal.eval;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.Position;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Networks that users trained must always load and mean the same. Each layout's file is built here
 * from literal sizes, and the expected numbers must never be updated.
 */
class StoredNetworksTest {
  private static final List<Weights> BY_LAYOUT =
      List.of(NetworkFile.decode(file(1), "layout 1"), NetworkFile.decode(file(2), "layout 2"));

  @ParameterizedTest
  @CsvSource({
    "1, WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b, 99, 858469223",
    "1, 2W1/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|W3/1W2/3B/W3 w, 58, -342520741",
    "1, 1W2/2B1/4/2B1|4/2B1/1W2/4|WW2/3B/3B/B2B|3B/BB2/B2W/4 b, -34, 988541509",
    "2, WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b, 109, 1956409355",
    "2, 2W1/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|W3/1W2/3B/W3 w, 80, 1373582407",
    "2, 1W2/2B1/4/2B1|4/2B1/1W2/4|WW2/3B/3B/B2B|3B/BB2/B2W/4 b, -12, -811540886"
  })
  void keepsItsScoresAndRatings(int layout, String sfen, int score, int ratingsHash) {
    Position position = Position.parse(sfen);
    BoardState state = new BoardState(new ThreatCache());
    state.set(MoverView.mine(position), MoverView.theirs(position));
    Evaluator evaluator = new NetworkEvaluator(BY_LAYOUT.get(layout - 1));
    RatedSlides slides = new RatedSlides();
    evaluator.rateSlides(state, slides);
    int[] turns = new int[Turns.MAX_PER_POSITION];
    int count = Turns.generate(state.mine(), state.theirs(), 0, turns);
    int[] ratings =
        Arrays.stream(turns, 0, count)
            .map(turn -> (int) (slides.logOdds(turn) * RatedSlides.ONE))
            .toArray();

    assertThat(new int[] {evaluator.evaluate(state), Arrays.hashCode(ratings)})
        .isEqualTo(new int[] {score, ratingsHash});
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void keepsItsBytesByWhoseChecksumRunsKnowIt(int layout) {
    assertThat(Arrays.mismatch(NetworkFile.encode(BY_LAYOUT.get(layout - 1)), file(layout)))
        .isEqualTo(-1);
  }

  private static byte[] file(int layout) {
    int shorts = 6748 * 128 + 16 * 64 + 3954 * 128 + (layout == 1 ? 0 : 32_768);
    byte[] bytes = new byte[16 + 2 * shorts + 16 * 4 + 4];
    ByteBuffer out = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    out.put("SHBN".getBytes(US_ASCII)).putInt(1).putInt(layout).putInt(128);
    Random random = new Random(1);
    for (int i = 0; i < shorts; i++) {
      out.putShort((short) (random.nextInt(61) - 30));
    }
    for (int bucket = 0; bucket < 16; bucket++) {
      out.putInt(random.nextInt(2001) - 1000);
    }
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, out.position());
    out.putInt((int) crc.getValue());
    return bytes;
  }
}
