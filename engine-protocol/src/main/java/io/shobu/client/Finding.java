package io.shobu.client;

import java.util.List;

/**
 * The result of one step of an {@link EngineCheck}.
 *
 * @param step what the engine was to do, such as "plays as White"
 * @param passed whether it did
 * @param detail what went wrong and how to mend it, or a remark on a step that passed; may be empty
 * @param lastLines the end of the {@link Transcript} if it failed, each line after its pipe's mark
 */
public record Finding(String step, boolean passed, String detail, List<String> lastLines) {
  /** Copies the list. */
  public Finding {
    lastLines = List.copyOf(lastLines);
  }
}
