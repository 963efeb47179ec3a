package io.shobu.protocol.cli;

/** The program's name and version. */
final class Version {
  private Version() {}

  static String text() {
    String version = Version.class.getPackage().getImplementationVersion();
    return "Shobu Engine ".concat(version == null ? "(development build)" : version);
  }
}
