package io.shobu.client;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.text.Text;
import java.time.Duration;
import java.util.List;

/** One UGI search, from {@code go} to {@code bestmove}. */
final class UgiSearch implements ProtocolDriver.Pending {
  /** How engines say that they have no turn. */
  private static final ImmutableSet<String> NO_TURN =
      ImmutableSet.of("", "none", "(none)", "null", "0000");

  private final EngineProcess process;
  private final SearchRequest request;

  private boolean pondering;
  private boolean stopped;
  private boolean ended;

  private UgiSearch(EngineProcess process, SearchRequest request) {
    this.process = process;
    this.request = request;
    pondering = request.limits().isPonder();
  }

  /** Sends the setup's lines, the position and {@code go}. */
  static UgiSearch start(EngineProcess process, String setup, SearchRequest request) {
    UgiSearch search = new UgiSearch(process, request);
    search.send(setup + "position fen " + request.game() + "\n" + go(request));
    return search;
  }

  @Override
  public EngineAnalysis await() throws EngineException, InterruptedException {
    InfoLines info = InfoLines.NONE;
    while (true) {
      List<String> words = Text.words(process.read());
      String first = words.isEmpty() ? "" : words.get(0);
      if (first.equals("bestmove")) {
        return end(words, info);
      }
      InfoLines updated = first.equals("info") ? info.updatedBy(words) : info;
      if (!updated.equals(info)) {
        info = updated;
        InfoLines.Variation best = info.variations().get(1);
        request.updates().accept(analysis(best == null ? List.of() : best.turns(), info));
      }
    }
  }

  @Override
  public synchronized void stop() {
    if (!ended && !stopped) {
      stopped = true;
      if (pondering) {
        process.request("stop", request.grace());
      } else {
        process.follow("stop", request.grace());
      }
    }
  }

  @Override
  public synchronized void ponderHit() {
    if (pondering && !stopped && !ended) {
      pondering = false;
      send("ponderhit");
    }
  }

  private synchronized void send(String lines) {
    process.request(
        lines,
        pondering || request.limits().isInfinite() ? EngineProcess.NO_TIMEOUT : request.timeout());
  }

  private synchronized EngineAnalysis end(List<String> words, InfoLines info)
      throws EngineException {
    ended = true;
    String turn = words.size() > 1 ? words.get(1) : "";
    // Before a ponder hit the position is only a guess, and some engines give no turn for it. Such
    // an answer may cross the hit on its way here.
    boolean brokeOff = request.limits().isPonder() && NO_TURN.contains(Ascii.toLowerCase(turn));
    if (!pondering && !brokeOff) {
      Turn unused = request.legalTurn(turn, Turn::parse, process.elapsed());
    }
    boolean hasReply = words.size() > 3 && words.get(2).equals("ponder");
    return analysis(hasReply ? List.of(turn, words.get(3)) : List.of(turn), info);
  }

  private synchronized EngineAnalysis analysis(List<String> expected, InfoLines info) {
    return new EngineAnalysis(
        request.position(),
        expected,
        info,
        pondering && !stopped ? Duration.ZERO : process.elapsed());
  }

  private static String go(SearchRequest request) {
    Limits limits = request.limits();
    StringBuilder go = new StringBuilder(limits.isPonder() ? "go ponder" : "go");
    if (limits.clock().isPresent()) {
      // Engines expect two clocks, so an opponent without one is shown with the mover's.
      Limits other = request.opponent().clock().isPresent() ? request.opponent() : limits;
      go.append(
          request.position().sideToMove() == Side.BLACK
              ? clocks(limits, other)
              : clocks(other, limits));
      go.append(limits.turnsToGo() > 0 ? " movestogo " + limits.turnsToGo() : "");
    }
    limits.time().ifPresent(time -> go.append(" movetime ").append(millis(time)));
    limits.depth().ifPresent(depth -> go.append(" depth ").append(depth));
    limits.nodes().ifPresent(nodes -> go.append(" nodes ").append(nodes));
    limits.mate().ifPresent(turns -> go.append(" mate ").append(turns));
    go.append(limits.isInfinite() ? " infinite" : "");
    go.append(limits.turns().isEmpty() ? "" : " searchmoves");
    limits.turns().forEach(turn -> go.append(' ').append(turn));
    return go.toString();
  }

  private static String clocks(Limits black, Limits white) {
    return (" p1time "
            + millis(black.clock().orElseThrow())
            + " p2time "
            + millis(white.clock().orElseThrow()))
        + (" p1inc " + black.increment().toMillis() + " p2inc " + white.increment().toMillis());
  }

  /** Never 0, which many engines read as no limit. */
  private static long millis(Duration time) {
    return Math.max(1, time.toMillis());
  }
}
