package io.shobu.client;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import io.shobu.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The client's side of UGI, apart from a {@linkplain UgiSearch search}. */
final class UgiDriver implements ProtocolDriver {
  /** Without the colon it may be harmless, as in "info string error log disabled". */
  private static final Pattern REFUSAL = Pattern.compile("(?i)error ?:");

  private static final int MAX_QUOTED = 300;
  private static final String MULTI_PV = "MultiPV";

  private final EngineProcess process;
  private final Duration startTimeout;
  private final List<EngineOption> options = new ArrayList<>();
  private Optional<String> name = Optional.empty();
  private int lines = 1;
  private boolean hasBeenReady;

  UgiDriver(EngineProcess process, Duration startTimeout) {
    this.process = process;
    this.startTimeout = startTimeout;
  }

  @Override
  public void handshake() throws EngineException, InterruptedException {
    process.request("ugi", startTimeout);
    try {
      for (String line = process.read(); !line.equals("ugiok"); line = process.read()) {
        List<String> words = Text.words(line);
        EngineOption.parse(words).ifPresent(options::add);
        name = textAfter(words, "id", "name").or(this::name);
      }
    } catch (EngineException e) {
      throw e.reason() == EngineException.Reason.HANG
          ? process.failure(
              e.reason(), e.getMessage() + " to 'ugi'; does it speak another protocol?")
          : e;
    }
  }

  @Override
  public Optional<String> name() {
    return name;
  }

  @Override
  public ImmutableList<EngineOption> options() {
    return ImmutableList.copyOf(options);
  }

  @Override
  public ImmutableList<String> setOptions(Map<String, String> values)
      throws EngineException, InterruptedException {
    StringBuilder commands = new StringBuilder();
    values.forEach((option, value) -> commands.append(setOption(option, value)));
    ImmutableList<String> remarks = awaitReady(commands.toString());
    for (String remark : remarks) {
      checkInput(
          values.isEmpty() || !REFUSAL.matcher(remark).lookingAt(),
          "refused an option: 'info string %s'",
          remark);
    }
    return remarks;
  }

  @Override
  public void newGame() throws EngineException, InterruptedException {
    if (!hasBeenReady) {
      // An engine may put off its start until the first isready, and cannot begin a game before.
      List<String> unused = awaitReady("");
    }
    List<String> unused = awaitReady("uginewgame\n");
  }

  @Override
  public Pending go(SearchRequest request) {
    int wanted = request.limits().lines();
    String setup =
        wanted != lines && option(MULTI_PV).isPresent()
            ? setOption(MULTI_PV, Integer.toString(wanted))
            : "";
    lines = wanted;
    return UgiSearch.start(process, setup, request);
  }

  /** Sends commands, waits until the engine has obeyed them, and returns its info strings. */
  private ImmutableList<String> awaitReady(String commands)
      throws EngineException, InterruptedException {
    process.request(commands + "isready", startTimeout);
    ImmutableList.Builder<String> remarks = ImmutableList.builder();
    for (String line = process.read(); !line.equals("readyok"); line = process.read()) {
      textAfter(Text.words(line), "info", "string").ifPresent(remarks::add);
    }
    hasBeenReady = true;
    return remarks.build();
  }

  private static Optional<String> textAfter(List<String> words, String first, String second) {
    return words.size() > 2 && words.subList(0, 2).equals(List.of(first, second))
        ? Optional.of(Text.printable(String.join(" ", words.subList(2, words.size())), MAX_QUOTED))
        : Optional.empty();
  }

  private String setOption(String typed, String value) {
    checkInput(
        !typed.isBlank() && CharMatcher.javaIsoControl().matchesNoneOf(typed + value),
        "an option needs a name, and can hold no control character: %s",
        Text.quote(typed + "=" + value));
    Optional<EngineOption> declared = option(typed);
    declared.ifPresent(option -> option.check(value));
    if (declared.filter(option -> option.type() == EngineOption.Type.BUTTON).isPresent()) {
      return Ascii.equalsIgnoreCase(value, "false") ? "" : "setoption name " + typed + "\n";
    }
    return "setoption name " + typed + " value " + value + "\n";
  }
}
