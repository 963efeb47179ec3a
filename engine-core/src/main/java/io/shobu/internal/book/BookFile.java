package io.shobu.internal.book;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import io.shobu.BadInputException;
import io.shobu.internal.board.Turns;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Scores;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;

/** A book as bytes: a header, its searches in order, and a CRC-32. See docs/book.md. */
public final class BookFile {
  /** The most searches that a book holds. */
  public static final int MAX_SEARCHES = 1_000_000;

  private static final int MAGIC = 'S' << 24 | 'H' << 16 | 'B' << 8 | 'K';

  /** Version 1 differs only in that it cut the lines of wins and losses short too. */
  private static final int VERSION = 2;

  private static final int HEADER_BYTES = 3 * Integer.BYTES;
  private static final int MAX_BYTES = 48 << 20;
  private static final String BUNDLED = "shobu.book";

  private BookFile() {}

  /** The searches of the book that ships in the jar. */
  public static ImmutableList<BookSearch> bundled() {
    try (InputStream in = BookFile.class.getResourceAsStream(BUNDLED)) {
      return decode(
          Objects.requireNonNull(in, "the jar has lost its book").readAllBytes(),
          "the bundled book");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a file, and refuses it as {@link #decode} does. */
  public static ImmutableList<BookSearch> read(Path file) throws IOException {
    checkInput(!Files.exists(file) || Files.isRegularFile(file), "%s is not a file", file);
    try (InputStream in = Files.newInputStream(file)) {
      return decode(in.readNBytes(MAX_BYTES + 1), file.toString());
    }
  }

  /**
   * Reads a book's searches.
   *
   * @param name what to call the bytes in an error
   * @throws IllegalArgumentException if they are damaged or not a book that this release knows
   */
  public static ImmutableList<BookSearch> decode(byte[] bytes, String name) {
    try {
      return decode(bytes);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(name + ": " + e.getMessage(), e);
    }
  }

  public static byte[] encode(List<BookSearch> searches) {
    ByteArrayDataOutput out = ByteStreams.newDataOutput();
    out.writeInt(MAGIC);
    out.writeInt(VERSION);
    out.writeInt(searches.size());
    searches.forEach(search -> write(search, out));
    byte[] content = out.toByteArray();
    out.writeInt(checksum(content, content.length));
    return out.toByteArray();
  }

  private static void write(BookSearch search, ByteArrayDataOutput out) {
    out.writeLong(search.position().bits(Side.BLACK));
    out.writeLong(search.position().bits(Side.WHITE));
    out.writeBoolean(search.position().sideToMove() == Side.WHITE);
    out.writeShort(search.score());
    out.writeByte(search.depth());
    out.writeInt(search.nodes());
    out.writeInt(search.cpuMillis());
    out.writeByte(search.line().size());
    // Black's view of the boards is the plain one.
    search.line().forEach(turn -> out.writeChar(MoverView.pack(turn, Side.BLACK)));
  }

  private static ImmutableList<BookSearch> decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    int count = readHeader(in, bytes);
    try {
      ImmutableList.Builder<BookSearch> searches = ImmutableList.builder();
      for (int i = 0; i < count; i++) {
        searches.add(readSearch(in));
      }
      checkInput(in.remaining() == Integer.BYTES, "its length is wrong");
      return searches.build();
    } catch (BufferUnderflowException e) {
      throw new BadInputException("the book is damaged: its length is wrong", e);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("the book is damaged: " + e.getMessage(), e);
    }
  }

  /** Returns the count of searches. */
  private static int readHeader(ByteBuffer in, byte[] bytes) {
    checkInput(
        in.remaining() >= HEADER_BYTES + Integer.BYTES && in.getInt() == MAGIC,
        "not a Shobu Engine book");
    int version = in.getInt();
    checkInput(
        version >= 1 && version <= VERSION,
        "the book has version %s, but this release reads up to %s; it is damaged or newer",
        version,
        VERSION);
    checkInput(in.limit() <= MAX_BYTES, "the file is larger than any book");
    int end = in.limit() - Integer.BYTES;
    checkInput(
        in.getInt(end) == checksum(bytes, end),
        "the book is damaged or cut short: its checksum does not match");
    int count = in.getInt();
    checkInput(count >= 0 && count <= MAX_SEARCHES, "the book is damaged: its length is wrong");
    return count;
  }

  private static BookSearch readSearch(ByteBuffer in) {
    Position position =
        Position.of(in.getLong(), in.getLong(), in.get() == 0 ? Side.BLACK : Side.WHITE, 0);
    checkInput(position.equals(position.canonical()), "%s is not canonical", position);
    int score = in.getShort();
    int depth = in.get();
    int nodes = in.getInt();
    int cpuMillis = in.getInt();
    checkInput(
        Math.abs(score) < Scores.WIN && depth >= 0 && nodes >= 0 && cpuMillis >= 0,
        "a figure for %s is out of range",
        position);
    return new BookSearch(position, readLine(in, position), score, depth, nodes, cpuMillis);
  }

  private static ImmutableList<Turn> readLine(ByteBuffer in, Position first) {
    int length = in.get();
    checkInput(length >= 1 && length <= Scores.MAX_PLY, "a line has %s turns", length);
    ImmutableList.Builder<Turn> line = ImmutableList.builder();
    Position position = first;
    for (int i = 0; i < length; i++) {
      int packed = in.getChar();
      Side mover = position.sideToMove();
      int side = mover == Side.BLACK ? 0 : 1;
      checkInput(
          Turns.isLegal(position.bits(mover), position.bits(mover.opponent()), side, packed),
          "a turn in %s is illegal",
          position);
      Turn turn = MoverView.unpack(packed, Side.BLACK);
      line.add(turn);
      position = position.play(turn);
    }
    return line.build();
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
