package io.shobu.protocol.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.console.CommandLines;
import io.shobu.protocol.Positions;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void listsTheTurnsBestFirst() {
    BookTurn best = Book.bundled().turns(Position.start()).get(0);

    assertThat(run()).isZero();

    assertThat(out.toString())
        .containsPattern("\n  1 +" + Pattern.quote(best.score().toString()) + " .* " + best.turn());
    assertThat(out.toString().lines()).allMatch(line -> line.length() <= 100);
  }

  @Test
  void speaksJson() throws IOException {
    Position position = Position.start().play(Turn.parse("0a1a2:1b1b2"));
    List<BookTurn> turns = Book.bundled().turns(position);

    assertThat(run("--json", "--position", position.toString())).isZero();

    JsonNode json = new ObjectMapper().readTree(out.toString());
    assertThat(json.get("lines")).hasSameSizeAs(turns);
    assertThat(json.get("bestTurn").asText())
        .isEqualTo(json.at("/lines/0/turn").asText())
        .isEqualTo(json.at("/lines/0/turns/0").asText())
        .isEqualTo(turns.get(0).turn().toString());
    assertThat(json.at("/lines/0/score/cp").asInt()).isEqualTo(turns.get(0).score().centiUnits());
    assertThat(json.at("/lines/0/depth").asInt()).isEqualTo(turns.get(0).depth());
  }

  @Test
  void saysWhenAPositionIsNotInTheBook() {
    assertThat(run("--position", Positions.WIN_IN_ONE)).isZero();
    assertThat(run("--position", Positions.BLACK_HAS_WON, "--json")).isZero();

    assertThat(out.toString()).contains("not in the book", "\"bestTurn\":null,\"lines\":[]");
  }

  @Test
  void aFileThatIsNoBookIsNamed() throws IOException {
    Path text = Files.writeString(folder.resolve("openings.sfen"), Positions.START);

    assertThat(run("--file", text.toString())).isEqualTo(2);
    assertThat(run("--file", folder.resolve("none").toString())).isEqualTo(2);

    assertThat(err.toString()).contains("openings.sfen: not a Shobu Engine book", "no such file");
    assertThat(out.toString()).isEmpty();
  }

  private int run(String... arguments) {
    return CommandLines.create(new BookCommand(), List.of())
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(arguments);
  }
}
