package io.shobu.play.game;

/** A well-formed request that cannot be carried out now. Its message is for the player. */
public final class RefusedException extends RuntimeException {
  static final int NOT_FOUND = 404;
  static final int CONFLICT = 409;
  static final int BUSY = 429;
  static final int STOPPING = 503;

  /** The HTTP status to answer with. */
  public final int status;

  RefusedException(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  /** The request makes sense, but not in the game as it now stands. */
  public static RefusedException conflict(String message) {
    return new RefusedException(CONFLICT, message);
  }
}
