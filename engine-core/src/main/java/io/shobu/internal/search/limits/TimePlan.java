package io.shobu.internal.search.limits;

/**
 * How long to think about one turn, in nanoseconds. No other code holds time back.
 *
 * @param target the time after which an iteration is usually not begun
 * @param deadline the time at which the search stops, wherever it is
 */
public record TimePlan(long target, long deadline) {
  public static final long NEVER = Long.MAX_VALUE;

  public static final TimePlan UNLIMITED = new TimePlan(NEVER, NEVER);

  /** A side plays about eleven turns in a game, and the early ones decide it. */
  private static final int EXPECTED_TURNS = 9;

  private static final double INCREMENT_SHARE = 0.8;

  /** An iteration that begins just before the target takes about as long again. */
  private static final double TARGET_SHARE = 0.7;

  private static final double MAX_OVERRUN = 2.5;
  private static final double MAX_CLOCK_SHARE = 0.5;
  private static final double MAX_CLOCK_SHARE_ON_LAST_TURN = 0.85;

  /** Overheads kept back, so that a long game on a small increment never runs the clock dry. */
  private static final int RESERVED_OVERHEADS = 4;

  /** Below this many such reserves the increment is saved, since one pause could end the game. */
  private static final int SAVED_RESERVES = 3;

  /** Late answers come in runs, so the clock must be able to pay for this many more. */
  private static final int RESERVED_LATE_ANSWERS = 24;

  /** However late the answers are, this share of the clock is still planned with. */
  private static final double MIN_SHARE_WHEN_LATE = 0.15;

  /** However low the clock is, this share of what the overhead leaves of it may be used. */
  private static final double MIN_USABLE_SHARE = 0.25;

  /** A fixed time gives up at most a twentieth of itself to the overhead. */
  private static final int FIXED_TIME_MARGIN = 20;

  /** The target's scale, by how many iterations have agreed on the best turn. */
  private static final double[] BY_STABILITY = {1.4, 1.15, 1.0, 0.85, 0.7};

  /** A plan that uses all of a fixed time. */
  public static TimePlan fixed(long time, long overhead) {
    return new TimePlan(NEVER, time - Math.min(overhead, time / FIXED_TIME_MARGIN));
  }

  /**
   * A plan for a running clock. The increment comes after the turn, so it is never spent ahead.
   *
   * @param turnsToGo the mover's turns until the clock is refilled, or 0 if it never is
   * @param overhead what the caller expects a turn to lose outside the engine
   * @param lateness what recent turns have really cost beyond their plans
   */
  public static TimePlan onClock(
      long clock, long increment, int turnsToGo, long overhead, long lateness) {
    double left = Math.max(0, clock - overhead);
    left = Math.max(left - lateness * RESERVED_LATE_ANSWERS, left * MIN_SHARE_WHEN_LATE);
    // With an increment the clock stays low for many turns, each of which may meet a pause.
    double reserve = (double) (overhead + Math.min(increment, overhead)) * RESERVED_OVERHEADS;
    double usable = Math.max(left - (reserve - overhead), left * MIN_USABLE_SHARE);
    double gain =
        Math.max(0, Math.min((double) increment - lateness, left - reserve * SAVED_RESERVES));
    int turns = turnsToGo > 0 ? Math.min(turnsToGo, EXPECTED_TURNS) : EXPECTED_TURNS;
    double most = usable * (turns == 1 ? MAX_CLOCK_SHARE_ON_LAST_TURN : MAX_CLOCK_SHARE);
    double share = Math.min(usable / turns + INCREMENT_SHARE * gain, most);
    return new TimePlan((long) (share * TARGET_SHARE), (long) Math.min(share * MAX_OVERRUN, most));
  }

  /** The plan that keeps to both this one and another. */
  public TimePlan and(TimePlan other) {
    return new TimePlan(Math.min(target, other.target), Math.min(deadline, other.deadline));
  }

  /** The time for a search that stops only by the clock, or {@link #NEVER}. */
  public long share() {
    return target == NEVER ? deadline : Math.min(deadline, (long) (target / TARGET_SHARE));
  }

  long lastStart(int stableIterations, boolean onlyTurn) {
    if (target == NEVER) {
      return NEVER;
    }
    double scale = BY_STABILITY[Math.min(stableIterations, BY_STABILITY.length - 1)];
    return onlyTurn ? 0 : (long) (target * scale);
  }
}
