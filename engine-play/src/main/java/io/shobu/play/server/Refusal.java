package io.shobu.play.server;

import io.javalin.http.HttpStatus;

/** A request that is turned down, with a message for the player. */
final class Refusal extends RuntimeException {
  private final HttpStatus status;

  Refusal(HttpStatus status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  /** The request makes sense, but not in the game as it now stands. */
  static Refusal conflict(String message) {
    return new Refusal(HttpStatus.CONFLICT, message);
  }

  HttpStatus status() {
    return status;
  }
}
