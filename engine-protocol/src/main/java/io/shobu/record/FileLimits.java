package io.shobu.record;

/** How large a saved game may be. They bind writing too, so whatever is written can be read. */
final class FileLimits {
  static final int BYTES = 64 << 20;
  static final int TURNS = 1_000_000;
  static final int NESTING = 64;

  /**
   * Everything but the turns, as compact JSON. This is SSGF's default, so other programs open what
   * we write; and JSON can take thirty times its size in memory.
   */
  static final int METADATA_BYTES = 1 << 20;

  private FileLimits() {}

  static SavedGameException tooLarge() {
    return new SavedGameException("larger than the limit of 64 MiB for a saved game");
  }

  static SavedGameException tooManyTurns() {
    return new SavedGameException("more than the limit of 1,000,000 turns");
  }

  static SavedGameException tooDeep() {
    return new SavedGameException("JSON nesting is deeper than the limit of 64 levels");
  }

  static SavedGameException tooMuchMetadata() {
    return new SavedGameException(
        "the metadata (names, comments and extensions) is larger than the limit of 1 MiB");
  }

  static SavedGameException unknownVersion(String format, Object version) {
    return new SavedGameException(
        format + " version " + version + " is not supported; this release reads version 1");
  }
}
