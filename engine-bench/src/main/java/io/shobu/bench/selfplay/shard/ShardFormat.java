package io.shobu.bench.selfplay.shard;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.primitives.ImmutableIntArray;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/**
 * A shard as bytes, all little-endian: a header, then games. Each part ends in its own CRC-32.
 *
 * <pre>
 * header  "SHBD", version:4, seed:8, nodes:4, games a shard:4, network:4, shard number:4, crc:4
 * game    entries:2, ~entries:2, mine:8, theirs:8, half points:1, entry × entries, crc:4
 * entry   turn:2, score:2
 * </pre>
 *
 * The length is written twice so that a damaged one is not taken for a file that was cut short. A
 * {@link Detour} is two entries before the turn that it stands in for: the wrong turn with the
 * score -32768, and the reply. Version 1 has no detours.
 */
public final class ShardFormat {
  static final int HEADER_BYTES = 36;

  private static final int MAGIC = 'S' | 'H' << 8 | 'B' << 16 | 'D' << 24;
  private static final int VERSION = 2;
  private static final short DETOUR = Short.MIN_VALUE;
  private static final int LENGTH_BYTES = 4;
  private static final int GAME_OVERHEAD = LENGTH_BYTES + 2 * Long.BYTES + 1 + Integer.BYTES;
  private static final int TURN_BYTES = 4;

  private ShardFormat() {}

  /** What a shard's header says. */
  public record Header(SelfPlaySettings settings, int number) {}

  static byte[] encode(Header header) {
    SelfPlaySettings settings = header.settings();
    ByteBuffer out = allocate(HEADER_BYTES).putInt(MAGIC).putInt(VERSION).putLong(settings.seed());
    out.putInt(settings.nodes()).putInt(settings.gamesPerShard()).putInt(settings.network());
    return seal(out.putInt(header.number()));
  }

  /** A game as it is appended to a shard. */
  public static byte[] encode(TrainingGame game) {
    int entries = game.turns().length() + 2 * game.detours().size();
    ByteBuffer out = allocate(GAME_OVERHEAD + TURN_BYTES * entries);
    out.putShort((short) entries).putShort((short) ~entries);
    out.putLong(game.mine()).putLong(game.theirs()).put((byte) game.halfPoints());
    ImmutableListMultimap<Integer, Detour> detours = game.detoursByTurn();
    for (int i = 0; i < game.turns().length(); i++) {
      for (Detour detour : detours.get(i)) {
        out.putChar((char) detour.wrongTurn()).putShort(DETOUR);
        out.putChar((char) detour.reply()).putShort((short) detour.score());
      }
      out.putChar((char) game.turns().get(i)).putShort((short) game.scores().get(i));
    }
    return seal(out);
  }

  static ByteBuffer wrap(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  static Header readHeader(ByteBuffer in) {
    checkInput(in.remaining() >= HEADER_BYTES && in.getInt() == MAGIC, "not a self-play shard");
    int version = in.getInt();
    checkInput(
        version >= 1 && version <= VERSION,
        "the shard has version %s, but this release reads only 1 to %s; it is damaged or newer",
        version,
        VERSION);
    checkInput(isSealed(in, 0, HEADER_BYTES), "the shard's header is damaged");
    Header header =
        new Header(
            new SelfPlaySettings(in.getLong(), in.getInt(), in.getInt(), in.getInt()), in.getInt());
    in.position(HEADER_BYTES);
    return header;
  }

  /** Whether a whole game follows, rather than the end or what a crash left of a last game. */
  static boolean hasGame(ByteBuffer in) {
    if (in.remaining() < LENGTH_BYTES || isBlank(in, in.position() + LENGTH_BYTES - 1)) {
      return false;
    }
    int turns = in.getChar(in.position());
    checkInput(
        (char) ~turns == in.getChar(in.position() + Short.BYTES),
        "the game at byte %s is damaged",
        in.position());
    int size = GAME_OVERHEAD + TURN_BYTES * turns;
    return in.remaining() >= size
        && (!isBlank(in, in.position() + size - 1) || isSealed(in, in.position(), size));
  }

  /** Reads the game that {@link #hasGame} found. */
  static TrainingGame readGame(ByteBuffer in) {
    int start = in.position();
    int length = in.getChar(start);
    int size = GAME_OVERHEAD + TURN_BYTES * length;
    checkInput(isSealed(in, start, size), "the game at byte %s is damaged", start);
    in.position(start + LENGTH_BYTES);
    long mine = in.getLong();
    long theirs = in.getLong();
    int halfPoints = in.get();
    ImmutableIntArray.Builder turns = ImmutableIntArray.builder(length);
    ImmutableIntArray.Builder scores = ImmutableIntArray.builder(length);
    ImmutableList.Builder<Detour> detours = ImmutableList.builder();
    int played = 0;
    for (int entry = 0; entry < length; entry++) {
      int turn = in.getChar();
      int score = in.getShort();
      if (score == DETOUR) {
        checkInput(++entry < length - 1, "the game at byte %s ends in a detour", start);
        detours.add(new Detour(played, turn, in.getChar(), in.getShort()));
      } else {
        turns.add(turn);
        scores.add(score);
        played++;
      }
    }
    in.position(start + size);
    return new TrainingGame(
        mine, theirs, turns.build(), scores.build(), halfPoints, detours.build());
  }

  /** After a power cut, a file can end in zeros that were never written. */
  private static boolean isBlank(ByteBuffer in, int from) {
    for (int i = from; i < in.limit(); i++) {
      if (in.get(i) != 0) {
        return false;
      }
    }
    return true;
  }

  private static ByteBuffer allocate(int size) {
    return wrap(new byte[size]);
  }

  @SuppressWarnings("ByteBufferBackingArray") // The buffer wraps a whole array of its own.
  private static byte[] seal(ByteBuffer out) {
    return out.putInt(checksum(out, 0, out.position())).array();
  }

  private static boolean isSealed(ByteBuffer in, int start, int size) {
    int body = size - Integer.BYTES;
    return in.getInt(start + body) == checksum(in, start, body);
  }

  private static int checksum(ByteBuffer bytes, int start, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes.slice(start, length));
    return (int) crc.getValue();
  }
}
