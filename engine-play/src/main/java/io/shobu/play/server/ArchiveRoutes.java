package io.shobu.play.server;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import io.javalin.http.Context;
import io.shobu.play.game.GameArchive;
import io.shobu.play.game.OpenedGame;
import io.shobu.protocol.json.Json;
import io.shobu.record.GameFormat;
import java.nio.file.Files;
import java.util.Map;

/** The routes of the finished games. */
final class ArchiveRoutes {
  private ArchiveRoutes() {}

  static void add(Api api, GameArchive archive) {
    api.get("games", http -> archive.page(offset(http)));
    api.get("games/{id}", http -> OpenedGame.of(archive.read(http.pathParam("id"))));
    String extension = GameFormat.RSSGF.extension();
    api.download(
        "games/{id}/game" + extension,
        http -> http.pathParam("id") + extension,
        http -> Files.readAllBytes(archive.file(http.pathParam("id"))));
    api.post(
        "games/delete",
        body -> {
          archive.delete(body.text("id"));
          return Map.of();
        });
    api.get("deleted-games", http -> archive.deleted().page(offset(http)));
    api.post(
        "games/restore",
        body -> {
          archive.restore(body.text("id"));
          return Map.of();
        });
  }

  private static int offset(Context http) {
    Integer offset = Ints.tryParse(requireNonNullElse(http.queryParam("offset"), "0"));
    return Json.inRange("offset", requireNonNullElse(offset, -1), 0, Integer.MAX_VALUE);
  }
}
