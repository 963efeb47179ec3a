package io.shobu.record;

import com.google.common.base.CharMatcher;
import io.shobu.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A saved game that is damaged, illegal or past a limit. The message is one line for people, with
 * the file, the place in it and the reason.
 */
public final class SavedGameException extends BadInputException {
  private static final long serialVersionUID = 1L;

  SavedGameException(@Nullable String message) {
    // Messages quote files, whose control characters must not reach a terminal.
    super(CharMatcher.javaIsoControl().replaceFrom(String.valueOf(message), '?'));
  }
}
