package io.shobu.record;

import com.fasterxml.jackson.core.Version;
import com.fasterxml.jackson.databind.Module;
import io.shobu.Explanation;
import io.shobu.book.BookExit;
import io.shobu.book.BookTurn;
import io.shobu.coach.SideSummary;
import io.shobu.coach.TurnReview;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Shove;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Limits;
import io.shobu.search.Line;
import io.shobu.search.Rival;
import io.shobu.search.Score;
import io.shobu.search.Solution;

/**
 * Teaches Jackson the game's values. It needs Jackson 2.17 or a later Jackson 2. A mapper with this
 * module is as thread-safe as any, and later releases may add keys.
 *
 * <pre>{@code
 * ObjectMapper json = new ObjectMapper().registerModule(new ShobuModule());
 * Game again = json.readValue(json.writeValueAsString(game), Game.class);
 * }</pre>
 *
 * <ul>
 *   <li>{@link Position}, {@link Turn}, {@link Slide} and {@link Square} are strings in their usual
 *       notation, also as the keys of maps.
 *   <li>{@link Game}, {@link Score}, {@link Line}, {@link DrawRules}, {@link Rival}, {@link Shove}
 *       and {@link GameResult} are objects. Reading checks them, and plays every turn of a game.
 *   <li>{@link Outcome}, {@link Analysis}, {@link Solution}, {@link TurnReview}, {@link
 *       SideSummary}, {@link Explanation}, {@link BookTurn} and {@link BookExit} are written but
 *       not read, since only the rules and the engine make them.
 *   <li>The library's constants are in lower case, as in {@code "black"}, and are read in upper
 *       case too. Records are as Jackson has them. Any other value, such as {@link Limits}, is
 *       refused rather than written in part.
 * </ul>
 *
 * <p>A mapper without this module, or of Jackson 3, writes and reads the four kinds of string, and
 * refuses the objects.
 */
public final class ShobuModule extends Module {
  /** Makes the module, which {@code ObjectMapper.findAndRegisterModules} also finds. */
  public ShobuModule() {}

  @Override
  public String getModuleName() {
    return "Shobu";
  }

  @Override
  public Version version() {
    return Version.unknownVersion();
  }

  @Override
  public void setupModule(SetupContext context) {
    JsonBindings types = new JsonBindings();
    types.add(Game.class, JsonForms::write, JsonForms::game);
    types.add(Score.class, JsonForms::write, JsonForms::score);
    types.add(Line.class, JsonForms::write, JsonForms::line);
    types.add(DrawRules.class, JsonForms::write, JsonForms::drawRules);
    types.add(Rival.class, JsonForms::write, JsonForms::rival);
    types.add(Shove.class, JsonForms::write, JsonForms::shove);
    types.add(GameResult.class, JsonForms::writeWithWinner, JsonForms::result);
    types.addWriteOnly(Outcome.class, JsonForms::write);
    types.addWriteOnly(Analysis.class, JsonForms::write);
    types.addWriteOnly(Solution.class, JsonForms::write);
    types.addWriteOnly(TurnReview.class, JsonForms::write);
    types.addWriteOnly(Explanation.class, JsonForms::write);
    types.addWriteOnly(SideSummary.class, JsonForms::write);
    types.addWriteOnly(BookTurn.class, JsonForms::write);
    types.addWriteOnly(BookExit.class, JsonForms::write);
    types.register(context);
    context.insertAnnotationIntrospector(new EnumNames());
  }
}
