package io.shobu.record.ssgf;

import static io.shobu.BadInputException.checkInput;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.BadInputException;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** SSGF's binary encoding: a header, the metadata as JSON, and two bytes a turn. */
public final class Bssgf {
  private static final String NAME = "BSSGF";
  private static final byte[] MAGIC = (NAME + "\r\n\u001a").getBytes(UTF_8);
  private static final int HEADER_BYTES = 20;

  private Bssgf() {}

  /** Looks at the name alone, so that a file damaged after it is still told what is wrong. */
  public static boolean recognizes(byte[] bytes) {
    return startsWithMagic(bytes, NAME.length());
  }

  public static Document read(byte[] bytes) throws IOException {
    ByteBuffer in = afterVersionAndFlags(bytes);
    long metadataBytes = Integer.toUnsignedLong(in.getInt());
    long turns = Integer.toUnsignedLong(in.getInt());
    checkSizes(metadataBytes, turns, bytes.length);
    JsonNode metadata =
        JsonInput.read(
            Arrays.copyOfRange(bytes, HEADER_BYTES, HEADER_BYTES + (int) metadataBytes), null);
    if (!(metadata instanceof ObjectNode details)) {
      throw Schema.mismatch("the metadata", "an object", metadata);
    }
    Game game = Game.from(Metadata.unwrap(details, NAME));
    in.position(HEADER_BYTES + (int) metadataBytes);
    while (in.hasRemaining()) {
      game = Replay.play(game, () -> PackedTurns.unpack(in.getChar()));
    }
    return new Document(game, details);
  }

  public static void write(Document saved, OutputStream out) throws IOException {
    byte[] metadata = metadata(saved.details(), saved.game().firstPosition());
    char[] turns = PackedTurns.of(saved.game());
    ByteBuffer bytes =
        ByteBuffer.allocate(HEADER_BYTES + metadata.length + Character.BYTES * turns.length)
            .order(LITTLE_ENDIAN);
    bytes.put(MAGIC).putShort((short) Metadata.VERSION).putShort((short) 0);
    bytes.putInt(metadata.length).putInt(turns.length).put(metadata);
    bytes.asCharBuffer().put(turns);
    out.write(bytes.array());
  }

  public static byte[] metadata(ObjectNode details, Position first) {
    return JsonOutput.compact(Metadata.wrap(details, first, NAME)).getBytes(UTF_8);
  }

  /** An extension can hold any JSON, so the reader itself is asked whether it takes this one. */
  public static void checkReadable(ObjectNode details) {
    if (details.has("extensions")) {
      try {
        JsonInput.read(JsonOutput.compact(details.path("extensions")).getBytes(UTF_8), null);
      } catch (BadInputException e) {
        throw e.at("the extensions could not be read back");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static ByteBuffer afterVersionAndFlags(byte[] bytes) {
    checkInput(bytes.length >= HEADER_BYTES, "cut short inside the BSSGF header");
    checkInput(
        startsWithMagic(bytes, MAGIC.length),
        "the BSSGF signature is damaged, as happens when a binary file is copied as text");
    ByteBuffer in = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).position(MAGIC.length);
    int version = in.getChar();
    if (version != Metadata.VERSION) {
      throw FileLimits.unknownVersion(NAME, version);
    }
    int flags = in.getChar();
    checkInput(flags == 0, "the BSSGF flags must be 0, not %s", flags);
    return in;
  }

  private static void checkSizes(long metadataBytes, long turns, int actual) {
    long promised = HEADER_BYTES + metadataBytes + Character.BYTES * turns;
    if (promised != actual) {
      throw new BadInputException(
          "%s: the header promises %s bytes, but there are %s"
              .formatted(promised > actual ? "cut short" : "trailing bytes", promised, actual));
    }
    if (metadataBytes > FileLimits.METADATA_BYTES) {
      throw FileLimits.tooMuchMetadata();
    }
    if (turns > FileLimits.TURNS) {
      throw FileLimits.tooManyTurns();
    }
  }

  private static boolean startsWithMagic(byte[] bytes, int length) {
    return bytes.length >= length && Arrays.equals(bytes, 0, length, MAGIC, 0, length);
  }
}
