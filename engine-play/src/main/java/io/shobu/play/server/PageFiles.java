package io.shobu.play.server;

import com.google.common.collect.ImmutableMap;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page from the jar. Only plain names match, so no path can leave its folder. */
final class PageFiles {
  private static final Pattern PATH = Pattern.compile("/[a-z0-9][a-z0-9/-]*\\.([a-z]+)");
  private static final ImmutableMap<String, String> TYPES =
      ImmutableMap.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml");

  private PageFiles() {}

  static void serve(Context context) throws IOException {
    String path = context.path().equals("/") ? "/index.html" : context.path();
    Matcher matcher = PATH.matcher(path);
    String type = matcher.matches() ? TYPES.get(matcher.group(1)) : null;
    try (InputStream in =
        type == null ? null : PageFiles.class.getResourceAsStream("/io/shobu/play/page" + path)) {
      if (in == null) {
        throw new Refusal(HttpStatus.NOT_FOUND, "there is no such page or route");
      }
      context.contentType(type).result(in.readAllBytes());
    }
  }
}
