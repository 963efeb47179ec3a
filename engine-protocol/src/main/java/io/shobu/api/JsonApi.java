package io.shobu.api;

import static com.google.common.base.Preconditions.checkState;
import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.BadInputException;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.slf4j.LoggerFactory;

/**
 * Answers the requests that docs/api.md lists: one JSON object in, and one out.
 *
 * <pre>{@code
 * try (JsonApi api = JsonApi.create()) {
 *   String answer = api.answer("{\"id\": 1, \"do\": \"analyse\", \"nodes\": 5000}");
 * }
 * }</pre>
 *
 * <p>Thread-safe. Each request that runs beside another has engines of its own, which are kept for
 * later ones. Unless a request limits the time, its answer depends on nothing but the request.
 */
public final class JsonApi implements AutoCloseable {
  private final Deque<Responder> idle = new ArrayDeque<>();
  private boolean closed;

  private JsonApi() {}

  /** {@return one that holds no engine until a request needs it} */
  public static JsonApi create() {
    return new JsonApi();
  }

  /**
   * {@return the MiB of the table with which an analysis within these limits is made} A short one
   * gets a small table, since emptying a large one would take longer than the search.
   */
  public static int hashMegabytes(Limits limits) {
    return limits.nodes().orElse(Long.MAX_VALUE) <= Responder.SHORT_SEARCH_NODES
        ? 1
        : Engine.DEFAULT_HASH_MEGABYTES;
  }

  /**
   * {@return the answer to a request, on one line} A bad request is answered with an error, and
   * nothing is thrown. An interrupt cancels the request, and leaves the thread's flag set.
   *
   * @throws IllegalStateException if this is closed
   */
  public String answer(String request) {
    try {
      return answer(Request.parse(request));
    } catch (RequestException e) {
      return Request.UNREADABLE.error(e);
    }
  }

  /**
   * Answers each line of the input with one line, in any order, and returns when the last is
   * answered or the output has failed. It reads only a little ahead of its answers, and closes
   * neither stream.
   *
   * @param threads how many requests run at a time
   * @throws IOException if the input cannot be read
   */
  public void serve(InputStream in, OutputStream out, int threads) throws IOException {
    checkInput(
        threads >= 1 && threads <= Engine.MAX_THREADS,
        "the count of threads must be from 1 to %s, not %s",
        Engine.MAX_THREADS,
        threads);
    new RequestQueue(this::answer, new LineWriter(out), threads).serve(new LineReader(in));
  }

  /** Lets go of the engines. Requests under way are still answered. */
  @Override
  public synchronized void close() {
    closed = true;
    idle.forEach(Responder::close);
    idle.clear();
  }

  private String answer(Request request) {
    Responder responder = borrow();
    try {
      ObjectNode answer = responder.answer(request);
      RequestException.checkNotCancelled();
      return request.answer(answer);
    } catch (BadInputException e) {
      return request.error(RequestException.of(e));
    } catch (RuntimeException | VirtualMachineError e) {
      LoggerFactory.getLogger(JsonApi.class).error("A request failed", e);
      return request.error(new RequestException(ErrorCode.INTERNAL, "the engine failed: " + e));
    } finally {
      giveBack(responder);
    }
  }

  private synchronized Responder borrow() {
    checkState(!closed, "this JsonApi is closed");
    return idle.isEmpty() ? new Responder() : idle.pop();
  }

  private synchronized void giveBack(Responder responder) {
    if (closed) {
      responder.close();
    } else {
      idle.push(responder);
    }
  }
}
