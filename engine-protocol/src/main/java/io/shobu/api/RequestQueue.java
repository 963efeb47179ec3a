package io.shobu.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.json.Json;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hands the requests of one stream to threads, and lets a later line cancel an earlier one. */
final class RequestQueue {
  /** How many unanswered requests are held. A long one counts as several. */
  static final int CAPACITY = 1024;

  private static final int CHARACTERS_PER_PLACE = 4096;

  private final Function<Request, String> work;
  private final LineWriter out;
  private final ThreadPoolExecutor threads;
  private final Semaphore places = new Semaphore(CAPACITY);
  private final Set<Job> unanswered = ConcurrentHashMap.newKeySet();

  RequestQueue(Function<Request, String> work, LineWriter out, int count) {
    this.work = work;
    this.out = out;
    threads =
        new ThreadPoolExecutor(
            count,
            count,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("shobu-api-%d").build());
  }

  /** Returns once every line is answered. Having every place again shows that. */
  void serve(LineReader in) throws IOException {
    try {
      for (InputLine line = in.next(); line != null && !out.isBroken(); line = in.next()) {
        accept(line);
      }
    } finally {
      places.acquireUninterruptibly(CAPACITY);
      threads.shutdown();
    }
  }

  private void accept(InputLine line) {
    Request request = Request.UNREADABLE;
    try {
      if (line.tooLong()) {
        throw Request.tooLong();
      }
      if (line.text().isBlank()) {
        return;
      }
      request = Request.parse(line.text());
      if (request.verb() == Verb.CANCEL) {
        cancel(request);
      } else {
        submit(new Job(request, 1 + line.text().length() / CHARACTERS_PER_PLACE));
      }
    } catch (RequestException e) {
      send(request.error(e));
    }
  }

  private void submit(Job job) {
    places.acquireUninterruptibly(job.size);
    unanswered.add(job);
    threads.execute(job);
  }

  private void cancel(Request request) {
    if (!request.has("target")) {
      throw Request.missing("target");
    }
    JsonNode target = request.json().path("target");
    List<Job> found = unanswered.stream().filter(job -> job.request.id().equals(target)).toList();
    long cancelled = found.stream().filter(Job::cancel).count();
    send(request.answer(Json.object(Map.of("cancelled", cancelled > 0))));
  }

  private void send(String answer) {
    out.send(answer);
    if (out.isBroken()) {
      unanswered.forEach(Job::abandon);
    }
  }

  private final class Job implements Runnable {
    private final Request request;
    private final int size;
    private @Nullable Thread runner;
    private boolean cancelled;
    private boolean done;

    Job(Request request, int size) {
      this.request = request;
      this.size = size;
    }

    @Override
    public void run() {
      String answer = null;
      try {
        answer = begin() ? work.apply(request) : null;
      } finally {
        finish(answer);
      }
    }

    /** Returns whether that came in time, so that the answer is the error. */
    boolean cancel() {
      synchronized (this) {
        if (done) {
          return false;
        }
        cancelled = true;
        if (runner != null) {
          runner.interrupt();
        }
      }
      if (threads.remove(this)) {
        finish(null);
      }
      return true;
    }

    private synchronized boolean begin() {
      runner = Thread.currentThread();
      return !cancelled && !out.isBroken();
    }

    private void finish(@Nullable String answer) {
      boolean wanted;
      synchronized (this) {
        done = true;
        wanted = !cancelled;
        // An interrupt would close a stream that is a channel.
        if (runner != null) {
          Thread.interrupted();
        }
      }
      send(wanted && answer != null ? answer : request.error(RequestException.cancelled()));
      unanswered.remove(this);
      places.release(size);
    }

    /** Nobody will read the answer. */
    private synchronized void abandon() {
      if (runner != null && !done) {
        runner.interrupt();
      }
    }
  }
}
