package io.shobu.play.server;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.shobu.BadInputException;
import io.shobu.play.game.RefusedException;
import java.io.IOException;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns each exception into a status and {@code {"error": "..."}}. */
final class ErrorResponses {
  private static final Logger LOG = LoggerFactory.getLogger(ErrorResponses.class);

  private ErrorResponses() {}

  static void answer(Exception failure, Context http) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof RefusedException refusal) {
      http.status(refusal.status);
    } else if (failure instanceof HttpResponseException response) {
      http.status(response.getStatus());
      message = http.status() == HttpStatus.NOT_FOUND ? "there is no such page or route" : message;
    } else if (failure instanceof BadInputException) {
      http.status(HttpStatus.BAD_REQUEST);
    } else if (failure instanceof IOException) {
      LOG.warn("Could not use the data folder: {}", failure.toString());
      http.status(HttpStatus.INTERNAL_SERVER_ERROR);
      message = "the data folder could not be read or written, so nothing changed: " + message;
    } else {
      LOG.error("A request failed", failure);
      http.status(HttpStatus.INTERNAL_SERVER_ERROR);
      message = "the server failed; its log says why";
    }
    http.json(Map.of("error", message));
  }
}
