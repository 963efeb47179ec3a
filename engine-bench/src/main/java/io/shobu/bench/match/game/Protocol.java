package io.shobu.bench.match.game;

import com.google.common.base.Ascii;

/** The language that an engine speaks on stdin and stdout. */
public enum Protocol {
  UGI,
  USP,
  LINE;

  /** {@return the name that a command line and a match folder use} */
  public String key() {
    return Ascii.toLowerCase(name());
  }
}
