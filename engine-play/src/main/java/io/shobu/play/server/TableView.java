package io.shobu.play.server;

import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table as the page is told of it. The rival's seed stays on the server. */
record TableView(
    long revision,
    @Nullable Run run,
    int level,
    String side,
    Names names,
    String start,
    List<String> turns,
    Scene scene,
    boolean inProgress,
    boolean rivalToMove,
    @Nullable Integer cutAtDepth,
    List<String> notices) {

  record Names(@Nullable String black, @Nullable String white) {}

  static TableView of(TableState state, List<String> notices) {
    Sitting sitting = state.sitting();
    return new TableView(
        state.revision(),
        state.run(),
        sitting.level(),
        Fields.spell(sitting.side()),
        new Names(
            sitting.saved().playerName(Side.BLACK).orElse(null),
            sitting.saved().playerName(Side.WHITE).orElse(null)),
        sitting.game().firstPosition().toString(),
        sitting.game().turns().stream().map(Turn::toString).toList(),
        Scene.of(sitting.game(), sitting.ending()),
        state.isInProgress(),
        sitting.isRivalToMove(),
        sitting.cutAtDepth(),
        notices);
  }
}
