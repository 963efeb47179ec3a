package io.shobu.bench.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class EngineTextTest {
  @Test
  void readsFieldsAsPeopleTypeThem() {
    EngineText text =
        EngineText.parse(
            "Name=Bob's, v2 , CMD = C:\\bin\\e.exe  --cores=0,1 \"a b\", Option.Eval File=x=y,");

    assertThat(text.fields()).containsExactly(entry("name", "Bob's, v2"));
    assertThat(text.command()).containsExactly("C:\\bin\\e.exe", "--cores=0,1", "a b");
    assertThat(text.options()).containsExactly(entry("Eval File", "x=y"));
  }

  @Test
  void refusesWhatIsAmbiguousOrWouldAddALineToTheProtocol() {
    for (String text :
        List.of("cmd=a,cmd=b", "cmd=a,name=x,name=y", "cmd='a", "cmd=", "cmd=a,option.A=1\nquit")) {
      assertThatIllegalArgumentException().as(text).isThrownBy(() -> EngineText.parse(text));
    }
  }

  @Property(seed = "1")
  void quotesKeepAnyWordWhole(
      @ForAll @Size(max = 4)
          List<@StringLength(max = 8) @Chars({'a', ' ', ',', '=', '"', '\\', '$'}) String> words) {
    String quoted = words.stream().map(word -> " '" + word + "'").collect(Collectors.joining());

    EngineText text = EngineText.parse("cmd=engine" + quoted + ",name=n");

    assertThat(text.command().subList(1, text.command().size())).isEqualTo(words);
    assertThat(text.fields()).containsExactly(entry("name", "n"));
  }
}
