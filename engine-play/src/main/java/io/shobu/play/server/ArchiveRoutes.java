package io.shobu.play.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.shobu.play.game.GameArchive;
import io.shobu.play.game.OpenedGame;
import io.shobu.protocol.json.Json;
import io.shobu.record.GameFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The routes of the finished games. */
final class ArchiveRoutes {
  private static final String GAMES = GameRoutes.API + "games";

  private ArchiveRoutes() {}

  static void add(RoutesConfig routes, GameArchive archive) {
    routes.get(GAMES, http -> http.json(archive.page(offset(http))));
    routes.get(
        GAMES + "/{id}", http -> http.json(OpenedGame.of(archive.read(http.pathParam("id")))));
    routes.get(
        GAMES + "/{id}/game" + GameFormat.RSSGF.extension(),
        http -> {
          Path file = archive.file(http.pathParam("id"));
          GameRoutes.download(http, "shobu-" + file.getFileName(), Files.readAllBytes(file));
        });
    routes.post(
        GAMES + "/delete",
        http -> {
          archive.delete(RequestGuard.body(http).id());
          http.json(Map.of());
        });
  }

  private static int offset(Context http) {
    Integer offset = Ints.tryParse(requireNonNullElse(http.queryParam("offset"), "0"));
    return Json.inRange("offset", requireNonNullElse(offset, -1), 0, Integer.MAX_VALUE);
  }
}
