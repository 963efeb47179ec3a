package io.shobu.play.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Calls the routes of a server that a test has started. */
record Client(URI address) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  record Answer(HttpResponse<byte[]> response) {
    int status() {
      return response.statusCode();
    }

    JsonNode json() throws IOException {
      return JSON.readTree(response.body());
    }

    JsonNode ok() throws IOException {
      assertThat(status()).as("%s", json().path("error")).isEqualTo(200);
      return json();
    }

    void assertRefused(int status, String cause) throws IOException {
      assertThat(json().path("error").asText()).contains(cause);
      assertThat(status()).isEqualTo(status);
    }
  }

  JsonNode view(String game) throws Exception {
    return send(request("api/v1/" + game)).ok();
  }

  /** Acts on the game's present revision. The fields are names and values in turn. */
  Answer act(String route, Object... fields) throws Exception {
    ObjectNode body = object(fields);
    body.set("revision", view(route.substring(0, route.indexOf('/'))).get("revision"));
    return send(posting(route, body.toString()));
  }

  Answer post(String route, Object... fields) throws Exception {
    return send(posting(route, object(fields).toString()));
  }

  HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(address + path));
  }

  HttpRequest.Builder posting(String route, String body) {
    return request("api/v1/" + route)
        .header("Content-Type", "application/json")
        .POST(HttpRequest.BodyPublishers.ofString(body));
  }

  Answer send(HttpRequest.Builder request) throws Exception {
    return new Answer(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
  }

  private static ObjectNode object(Object... fields) {
    ObjectNode object = JSON.createObjectNode();
    for (int i = 0; i < fields.length; i += 2) {
      object.set((String) fields[i], JSON.valueToTree(fields[i + 1]));
    }
    return object;
  }
}
