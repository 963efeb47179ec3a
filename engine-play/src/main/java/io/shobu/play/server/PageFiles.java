package io.shobu.play.server;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.net.URL;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Serves the page's own files. Javalin's static files would mount the jar with jdk.zipfs, which a
 * runtime with only the java.se modules lacks.
 */
final class PageFiles {
  private static final String FOLDER = "/io/shobu/play/page/";

  /** The only dot is the extension's, so no path leads out of the folder. */
  private static final Pattern PATH = Pattern.compile("[a-z][a-z0-9/-]*\\.([a-z]+)");

  private static final ImmutableMap<String, String> TYPES =
      ImmutableMap.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml");

  private PageFiles() {}

  /** These routes match every path, so they are added last. */
  static void add(RoutesConfig routes) {
    routes.get("/", http -> serve(http, "index.html"));
    routes.get("/<path>", http -> serve(http, http.pathParam("path")));
  }

  private static void serve(Context http, String path) throws IOException {
    Matcher name = PATH.matcher(path);
    String type = name.matches() ? TYPES.get(name.group(1)) : null;
    URL file = type == null ? null : PageFiles.class.getResource(FOLDER + path);
    if (type == null || file == null) {
      throw new NotFoundResponse();
    }
    http.contentType(type).result(Resources.toByteArray(file));
  }
}
