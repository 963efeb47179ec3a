package io.shobu.play.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestGuardTest {
  private static final String RESIGN = "{\"revision\":0}";

  private static PlayServer server;
  private static Client client;

  @BeforeAll
  static void start(@TempDir Path data) throws IOException {
    server = ServerTestBase.start(data, 0);
    client = new Client(server.address());
  }

  @AfterAll
  static void stop() throws IOException {
    server.close();
  }

  @AfterEach
  void nothingHasChanged() throws Exception {
    assertThat(client.view("streak").get("revision").intValue()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:PORT, 200",
    "LOCALHOST:PORT, 200",
    "127.0.0.1:PORT, 200",
    "shobu.example:PORT, 403",
    "localhost.example:PORT, 403",
    "localhost, 403",
    "127.0.0.1:1, 403"
  })
  void onlyItsOwnHostIsServed(String host, int status) throws Exception {
    assertThat(exchange("GET / HTTP/1.1\r\nHost: " + host)).startsWith("HTTP/1.1 " + status);
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://shobu.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"})
  void aForeignOriginIsRefused(String origin) throws Exception {
    client
        .send(client.posting("streak/resign", RESIGN).header("Origin", origin))
        .assertRefused(403, "foreign Origin");
  }

  @Test
  void whatAFormCanSendIsRefused() throws Exception {
    client
        .send(client.posting("streak/resign", RESIGN).setHeader("Content-Type", "text/plain"))
        .assertRefused(415, "application/json");
    client.send(client.request("api/v1/streak/resign")).assertRefused(404, "no such");
  }

  @Test
  void anOversizedRequestIsRefusedWhetherOrNotItSaysItsLength() throws Exception {
    byte[] padded = RESIGN.concat(" ".repeat(RequestGuard.MAX_REQUEST_BYTES)).getBytes(UTF_8);

    assertThat(
            exchange(
                "POST /api/v1/streak/resign HTTP/1.1\r\nHost: localhost:PORT\r\n"
                    + "Content-Type: application/json\r\nContent-Length: 5000000000"))
        .startsWith("HTTP/1.1 413")
        .contains("1 MiB");
    client
        .send(
            client
                .posting("streak/resign", "")
                .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(padded))))
        .assertRefused(413, "1 MiB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                               | a JSON object
          []                               | a JSON object
          {"revision":                     | well-formed
          {"revision":0} {}                | well-formed
          {"revision":0,"revision":0}      | well-formed
          {"turn":"0a1a2:1a1a2"}           | 'revision' must be a whole number
          {"revision":0.5}                 | 'revision' must be a whole number
          {"revision":18446744073709551616}| 'revision' must be a whole number
          {"revision":"0","turn":"a"}      | 'revision' must be a whole number
          {"revision":null,"turn":"a"}     | 'revision' must be a whole number
          {"revision":0}                   | 'turn' must be a string
          {"revision":0,"turn":7}          | 'turn' must be a string
          {"revision":0,"turn":"e2e4"}     | is not a turn
          """)
  void aMalformedRequestIsToldWhy(String body, String cause) throws Exception {
    client.send(client.posting("streak/turn", body)).assertRefused(400, cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "\"0a1a2:1a1a2\"", "[null]", "[7]"})
  void turnsMustBeAnArrayOfStrings(String turns) throws Exception {
    client
        .send(client.posting("scene", "{\"start\":\"startpos\",\"turns\":" + turns + "}"))
        .assertRefused(400, "'turns' must be an array of strings");
  }

  @Test
  void deepNestingIsRefused() throws Exception {
    client.send(client.posting("scene", "[".repeat(100_000))).assertRefused(400, "too deeply");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/js", "/js/", "/none.js", "/../server/PlayServer.class", "/js/%2e%2e/index.html"})
  void onlyThePagesFilesAreServed(String path) throws Exception {
    assertThat(exchange("GET " + path + " HTTP/1.1\r\nHost: localhost:PORT"))
        .startsWith("HTTP/1.1 40");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "js/main.js", "api/v1/streak", "missing"})
  void everyAnswerCarriesThePolicy(String path) throws Exception {
    assertThat(client.send(client.request(path)).response().headers().map())
        .hasEntrySatisfying(
            "content-security-policy",
            policy -> assertThat(policy.get(0)).startsWith("default-src 'self';"))
        .containsKey("x-content-type-options");
  }

  /** Sends the test's own server headers that HttpClient would not. */
  private static String exchange(String head) throws IOException {
    int port = server.address().getPort();
    try (Socket socket = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port)) {
      String request = head.replace("PORT", "" + port) + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
