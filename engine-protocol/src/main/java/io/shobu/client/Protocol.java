package io.shobu.client;

/** The language that an engine speaks on stdin and stdout. */
public enum Protocol {
  /** The Universal Game Interface, which is UCI for any game. Only it has options and limits. */
  UGI,
  /** The Universal Shobu Protocol 1.0. The engine keeps its own pace. */
  USP,
  /** A position in, a turn out, and nothing else. The engine keeps its own pace. */
  LINE
}
