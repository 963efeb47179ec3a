package io.shobu.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServeTest {
  private static final String STATE = "{\"id\":\"last\",\"do\":\"state\"}\n";
  private static final String CANCEL = "{\"id\":2,\"do\":\"cancel\",\"target\":1}\n";
  private static final String ENDLESS = "{\"id\":1,\"do\":\"analyse\",\"depth\":100}\n";

  private static InputStream input(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private static List<String> serve(InputStream in, int threads) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (JsonApi api = JsonApi.create()) {
      api.serve(in, out, threads);
    }
    return out.toString(UTF_8).replaceAll("\"timeMs\":\\d+", "").lines().toList();
  }

  @Property(seed = "23", tries = 3)
  void answersDependOnNeitherOrderNorThreads(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> requests = new ArrayList<>();
    Game game = Game.start();
    for (int i = 0; i < 6 && game.position().outcome().isEmpty(); i++) {
      List<Turn> turns = game.position().legalTurns();
      game = game.play(turns.get(random.nextInt(turns.size())));
      for (String work :
          List.of(
              "\"analyse\",\"nodes\":800",
              "\"analyse\",\"depth\":3",
              "\"solve\",\"nodes\":800",
              "\"choose\",\"elo\":900",
              "\"evaluate\"")) {
        requests.add(
            "{\"id\":%d,\"position\":\"%s\",\"do\":%s}".formatted(requests.size(), game, work));
      }
      if (i < 2) {
        requests.add("{\"position\":\"%s\",\"do\":\"review\",\"nodes\":200}".formatted(game));
      }
    }
    List<String> inOrder = serve(input(String.join("\n", requests)), 1);
    Collections.shuffle(requests, random);

    assertThat(inOrder).hasSameSizeAs(requests).noneMatch(answer -> answer.contains("\"error\""));
    assertThat(serve(input(String.join("\n", requests)), 3))
        .containsExactlyInAnyOrderElementsOf(inOrder);
  }

  @Test
  void aBadLineSpoilsNoOther() throws IOException {
    String lines =
        "\uFEFF{\"id\":0,\"do\":\"state\"}\r\n\r\nnonsense\n"
            + "x".repeat(2 << 20)
            + "\n"
            + "[".repeat(5000)
            + "\n";

    assertThat(serve(input(lines + STATE.strip()), 1))
        .map(answer -> answer.replaceFirst(",\"(message|position)\".*", ""))
        .containsExactlyInAnyOrder(
            "{\"id\":0",
            "{\"id\":null,\"error\":{\"code\":\"bad_json\"",
            "{\"id\":null,\"error\":{\"code\":\"too_large\"",
            "{\"id\":null,\"error\":{\"code\":\"bad_json\"",
            "{\"id\":\"last\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"analyse", "solve", "review"})
  void aRunningAndAWaitingRequestCanBeCancelled(String verb) throws Exception {
    String endless =
        "{\"id\":1,\"do\":\"%s\",\"position\":\"%s\",\"nodes\":1e9}\n"
            .formatted(verb, JsonApiTest.OPENING);
    CountDownLatch begun = new CountDownLatch(1);
    InputStream onceBegun =
        new InputStream() {
          @Override
          public int read() {
            Uninterruptibles.awaitUninterruptibly(begun);
            return -1;
          }

          @Override
          public int read(byte[] bytes, int start, int length) {
            return read();
          }
        };
    InputStream in =
        new SequenceInputStream(
            Collections.enumeration(
                List.of(input(endless + endless), onceBegun, input(CANCEL + STATE))));
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    try (JsonApi api = JsonApi.create()) {
      new RequestQueue(
              request -> {
                begun.countDown();
                return api.answer(request.json().toString());
              },
              new LineWriter(out),
              1)
          .serve(new LineReader(in));
    }

    assertThat(out.toString(UTF_8).lines())
        .map(answer -> answer.replaceFirst(",\"(message|position)\".*", ""))
        .containsExactlyInAnyOrder(
            "{\"id\":1,\"error\":{\"code\":\"cancelled\"",
            "{\"id\":1,\"error\":{\"code\":\"cancelled\"",
            "{\"id\":2,\"cancelled\":true}",
            "{\"id\":\"last\"");
  }

  @Test
  void cancellingNothingSaysSo() throws IOException {
    assertThat(serve(input(CANCEL), 1)).containsExactly("{\"id\":2,\"cancelled\":false}");
  }

  @Test
  void aFastWriterIsHeldBack() throws Exception {
    int rows = 3 * RequestQueue.CAPACITY;
    AtomicInteger read = new AtomicInteger();
    AtomicInteger answered = new AtomicInteger();
    CountDownLatch held = new CountDownLatch(1);
    RequestQueue queue =
        new RequestQueue(
            request -> {
              Uninterruptibles.awaitUninterruptibly(held);
              return Integer.toString(answered.incrementAndGet());
            },
            new LineWriter(OutputStream.nullOutputStream()),
            1);
    FutureTask<?> serving =
        new FutureTask<>(
            () -> {
              queue.serve(
                  new LineReader(input(STATE.repeat(rows)), line -> read.incrementAndGet()));
              return null;
            });
    Thread reader = new Thread(serving);
    reader.start();
    while (read.get() <= RequestQueue.CAPACITY || reader.getState() != Thread.State.WAITING) {
      Thread.sleep(1);
    }

    assertThat(read).hasValue(RequestQueue.CAPACITY + 1);
    held.countDown();
    serving.get();
    assertThat(answered).hasValue(rows);
  }

  @Test
  void whenNobodyReadsTheWorkStops() throws IOException {
    AtomicInteger writes = new AtomicInteger();
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int oneByte) throws IOException {
            writes.incrementAndGet();
            throw new IOException("Broken pipe");
          }

          @Override
          public void write(byte[] bytes, int start, int length) throws IOException {
            write(0);
          }
        };

    try (JsonApi api = JsonApi.create()) {
      api.serve(input(ENDLESS + STATE + ENDLESS.repeat(5)), closed, 2);
      api.serve(input(ENDLESS + "nonsense\n"), closed, 1);
    }

    assertThat(writes).hasValue(2);
  }
}
