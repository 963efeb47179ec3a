package io.shobu.protocol.console;

/** The program's name and version. */
public final class Version {
  private Version() {}

  public static String text() {
    String version = Version.class.getPackage().getImplementationVersion();
    return "Shobu Engine ".concat(version == null ? "(development build)" : version);
  }
}
