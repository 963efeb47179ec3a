package io.shobu.api;

/** The {@code code} of an error. Programs compare these, so none is ever renamed. */
enum ErrorCode {
  BAD_JSON,
  TOO_LARGE,
  UNKNOWN_VERB,
  BAD_FIELD,
  BAD_NOTATION,
  ILLEGAL_POSITION,
  ILLEGAL_TURN,
  BAD_INPUT,
  CANCELLED,
  INTERNAL
}
