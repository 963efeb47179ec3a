package io.shobu.record.ssgf;

import io.shobu.BadInputException;

/** How large a saved game may be. They bind writing too, so whatever is written can be read. */
public final class FileLimits {
  public static final int BYTES = 64 << 20;
  public static final int TURNS = 1_000_000;
  static final int NESTING = 64;

  /** Variations within variations. In SSGF, each takes two levels of JSON. */
  public static final int VARIATION_NESTING = 25;

  /**
   * Everything but the turns, as compact JSON. This is SSGF's default, so other programs open what
   * we write; and JSON can take thirty times its size in memory.
   */
  public static final int METADATA_BYTES = 1 << 20;

  private FileLimits() {}

  public static BadInputException tooLarge() {
    return new BadInputException("larger than the limit of 64 MiB for a saved game");
  }

  public static BadInputException tooManyTurns() {
    return new BadInputException("more than the limit of 1,000,000 turns");
  }

  static BadInputException tooDeep() {
    return new BadInputException("JSON nesting is deeper than the limit of 64 levels");
  }

  public static BadInputException tooManyLevels() {
    return new BadInputException("variations are nested deeper than the limit of 25 levels");
  }

  public static BadInputException tooMuchMetadata() {
    return new BadInputException(
        "the metadata (names, comments, variations and extensions) is larger than the limit of 1 MiB");
  }

  public static BadInputException unknownVersion(String format, Object version) {
    return new BadInputException(
        format + " version " + version + " is not supported; this release reads version 1");
  }
}
