package io.shobu;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import io.shobu.coach.Reason;
import io.shobu.rules.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CodesDocTest {
  /** Programs compare codes, so the manual's list is also what keeps one from being renamed. */
  @Test
  void theManualListsEveryCodeAndNoOther() throws IOException {
    List<String> listed =
        Pattern.compile("(?m)^\\| `(\\w+)` \\|")
            .matcher(Files.readString(Path.of("../docs/codes.md")))
            .results()
            .map(found -> found.group(1))
            .toList();

    assertThat(
            Stream.<Explanation.Kind>concat(Stream.of(Fault.values()), Stream.of(Reason.values())))
        .map(kind -> Ascii.toLowerCase(kind.name()))
        .containsExactlyElementsOf(listed);
  }
}
