package io.shobu.play.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.function.Function;

/** Adds routes under {@code /api/v1/}. */
record Api(RoutesConfig routes) {
  private static final String ROOT = "/api/v1/";

  interface Handler<R, A> {
    A answer(R request) throws IOException;
  }

  /** A route that answers in JSON. */
  void get(String path, Handler<Context, Object> handler) {
    routes.get(ROOT + path, http -> http.json(handler.answer(http)));
  }

  /** A route that takes JSON too. */
  void post(String path, Handler<RequestBody, Object> handler) {
    routes.post(ROOT + path, http -> http.json(handler.answer(RequestGuard.body(http))));
  }

  /** A route whose answer the browser saves as a file. */
  void download(String path, Function<Context, String> name, Handler<Context, byte[]> content) {
    routes.get(
        ROOT + path,
        http ->
            http.result(content.answer(http))
                .header(
                    "Content-Disposition",
                    "attachment; filename=\"shobu-" + name.apply(http) + "\"")
                .contentType("application/octet-stream"));
  }
}
