package io.shobu.play.server;

import com.google.common.base.Ascii;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.UnsupportedMediaTypeResponse;
import io.shobu.BadInputException;
import io.shobu.protocol.json.Json;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets in only the server's own page, and programs on this machine. */
final class RequestGuard {
  static final int MAX_REQUEST_BYTES = 1 << 20;

  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(?:localhost|127\\.0\\.0\\.1)(?::([0-9]{1,5}))?");
  private static final int DEFAULT_HTTP_PORT = 80;
  private static final String POLICY =
      "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none';"
          + " frame-ancestors 'none'";

  private RequestGuard() {}

  /** The Host check stops DNS rebinding, and the others stop other sites' forms and scripts. */
  static void admit(Context context) {
    context
        .header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("Cross-Origin-Resource-Policy", "same-origin")
        .header("Cache-Control", "no-store");
    int port = context.req().getLocalPort();
    String host = String.valueOf(context.header("Host"));
    if (!isOwn(host, port)) {
      throw new ForbiddenResponse("foreign Host header; open http://127.0.0.1:" + port + "/");
    }
    String origin = context.header("Origin");
    if (origin != null && !Ascii.equalsIgnoreCase(origin, "http://" + host)) {
      throw new ForbiddenResponse("foreign Origin header; other sites are not let in");
    }
  }

  /** Reads a request's body, which must be a JSON object of a sane size. */
  static RequestBody body(Context context) {
    String type = Ascii.toLowerCase(String.valueOf(context.contentType()));
    if (context.req().getContentLengthLong() > MAX_REQUEST_BYTES) {
      throw tooLarge();
    }
    if (!type.equals("application/json") && !type.startsWith("application/json;")) {
      throw new UnsupportedMediaTypeResponse("the Content-Type must be application/json");
    }
    byte[] body;
    try {
      body = context.req().getInputStream().readNBytes(MAX_REQUEST_BYTES + 1);
    } catch (IOException e) {
      throw new BadInputException("the request broke off", e);
    }
    if (body.length > MAX_REQUEST_BYTES) {
      throw tooLarge();
    }
    return new RequestBody(Json.parse(body));
  }

  private static boolean isOwn(String host, int port) {
    Matcher matcher = LOOPBACK.matcher(host);
    return matcher.matches()
        && port
            == (matcher.group(1) == null ? DEFAULT_HTTP_PORT : Integer.parseInt(matcher.group(1)));
  }

  private static HttpResponseException tooLarge() {
    return new ContentTooLargeResponse("a request may be at most 1 MiB");
  }
}
