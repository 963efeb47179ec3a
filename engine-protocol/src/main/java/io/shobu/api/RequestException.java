package io.shobu.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Throwables;
import io.shobu.BadInputException;
import io.shobu.protocol.json.Json;
import io.shobu.rules.IllegalPositionException;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.NotationException;

/** Why a request has an error for its answer. */
final class RequestException extends BadInputException {
  private static final long serialVersionUID = 1L;

  private final ObjectNode error = Json.MAPPER.createObjectNode();

  RequestException(ErrorCode code, String message) {
    super(message);
    error.putPOJO("code", code).put("message", message);
  }

  static RequestException badField(String field, String message) {
    RequestException refusal = new RequestException(ErrorCode.BAD_FIELD, message);
    refusal.error.put("field", field);
    return refusal;
  }

  static RequestException cancelled() {
    return new RequestException(ErrorCode.CANCELLED, "the request was cancelled");
  }

  /** An interrupted search still gives a result, but not the one that was asked for. */
  static void checkNotCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw cancelled();
    }
  }

  /**
   * Gives the library's refusal its code. A reader of games may have wrapped it, to add a place.
   */
  static RequestException of(BadInputException refusal) {
    if (refusal instanceof RequestException own) {
      return own;
    }
    ErrorCode code =
        Throwables.getCausalChain(refusal).stream()
            .map(RequestException::codeOf)
            .filter(found -> found != ErrorCode.BAD_INPUT)
            .findFirst()
            .orElse(ErrorCode.BAD_INPUT);
    RequestException coded = new RequestException(code, String.valueOf(refusal.getMessage()));
    refusal.explanation().ifPresent(why -> coded.error.set("explanation", Json.object(why)));
    return coded;
  }

  ObjectNode toJson() {
    return error;
  }

  private static ErrorCode codeOf(Throwable cause) {
    if (cause instanceof IllegalTurnException) {
      return ErrorCode.ILLEGAL_TURN;
    }
    if (cause instanceof IllegalPositionException) {
      return ErrorCode.ILLEGAL_POSITION;
    }
    return cause instanceof NotationException ? ErrorCode.BAD_NOTATION : ErrorCode.BAD_INPUT;
  }
}
