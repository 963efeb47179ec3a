package io.shobu.download;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real programs with a full disk, a small heap and an ASCII locale. */
@EnabledOnOs(OS.LINUX)
class BadDayIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"shobu moves", "shobu", "shobu-bench --help"})
  void outputLostToAFullDiskIsAFailure(String command) throws IOException {
    Launch launch = shell("echo ugi | " + command + " > /dev/full");

    assertThat(launch.err()).hasLineCount(1).contains("cannot write the output");
    assertThat(launch.status()).isEqualTo(1);
  }

  @Test
  void aReaderThatWantsNoMoreIsNoFailure() throws IOException {
    assertThat(shell("{ shobu moves; echo $? >&2; } | true").err()).isEqualTo("0\n");
  }

  @Test
  void aSmallHeapGetsOneLineOfAdvice() throws IOException {
    String item = '"' + "x".repeat(68) + "\",";
    Files.writeString(folder.resolve("large.rssgf"), "{\"a\":[" + item.repeat(400_000) + "1]}");

    Launch launch = shell("SHOBU_JAVA_OPTS=-Xmx24m shobu convert large.rssgf out.txt");

    assertThat(launch.err()).hasLineCount(1).contains("out of memory", "SHOBU_JAVA_OPTS=-Xmx64m");
    assertThat(launch.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"LC_ALL=C", "LANG=xx_XX.UTF-8"})
  void findsFilesWithAccentsInAnyLocale(String locale) throws IOException {
    // The shell makes and removes the folder, since this JVM's own locale may be ASCII.
    Launch launch =
        shell(
            """
        unset LC_ALL LC_CTYPE LANG; name=$(printf 'Zo\\303\\253'); mkdir "$name"; cd "$name"
        echo startpos > "$name.txt"; env %s shobu convert "$name.txt" game.rssgf
        ls game.*; cd ..; rm -r "$name"
        """
                .formatted(locale));

    assertThat(launch.err()).isEmpty();
    assertThat(launch.out()).endsWith("game.rssgf");
  }

  @ParameterizedTest
  @ValueSource(strings = {"_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"})
  void theUsersCollectorIsTheOnlyOne(String variable) throws IOException {
    assertThat(shell("echo isready | " + variable + "=-XX:+UseParallelGC shobu").out())
        .containsExactly("readyok");
  }

  private Launch shell(String script) throws IOException {
    ProcessBuilder shell = Launch.builder(Path.of("/bin/sh"), folder, "-c", script);
    shell.environment().put("PATH", Launch.BIN + ":" + System.getenv("PATH"));
    return Launch.start(shell, "");
  }
}
