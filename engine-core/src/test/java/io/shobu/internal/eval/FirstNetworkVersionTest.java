package io.shobu.internal.eval;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.Position;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Networks that users trained with version 1 must always load and mean the same. The file is built
 * here from literal sizes, and the expected numbers must never be updated.
 */
class FirstNetworkVersionTest {
  private static final Weights WEIGHTS = NetworkFile.decode(versionOneFile(), "version 1");

  @ParameterizedTest
  @CsvSource({
    "WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b, 99, 764001527",
    "2W1/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|W3/1W2/3B/W3 w, 58, 1052116300",
    "1W2/2B1/4/2B1|4/2B1/1W2/4|WW2/3B/3B/B2B|3B/BB2/B2W/4 b, -34, -1905378363"
  })
  void keepsItsScoresAndRatings(String sfen, int score, int ratingsHash) {
    Position position = Position.parse(sfen);
    BoardState state = new BoardState(new ThreatCache());
    state.set(MoverView.mine(position), MoverView.theirs(position));
    Evaluator evaluator = new NetworkEvaluator(WEIGHTS);
    short[] ratings = new short[Policy.RATINGS];
    evaluator.rateSlides(state, ratings);

    assertThat(new int[] {evaluator.evaluate(state), Arrays.hashCode(ratings)})
        .isEqualTo(new int[] {score, ratingsHash});
  }

  private static byte[] versionOneFile() {
    int shorts = 6748 * 128 + 16 * 64 + 3954 * 128;
    byte[] bytes = new byte[16 + 2 * shorts + 16 * 4 + 4];
    ByteBuffer out = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    out.put("SHBN".getBytes(US_ASCII)).putInt(1).putInt(1).putInt(128);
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
