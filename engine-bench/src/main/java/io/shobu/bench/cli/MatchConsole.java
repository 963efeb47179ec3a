package io.shobu.bench.cli;

import io.shobu.bench.match.FinishedGame;
import io.shobu.bench.match.Tournament;
import io.shobu.bench.match.TournamentResult;
import java.io.IOException;

/** What {@code match} says on stderr while it plays. */
record MatchConsole(Tournament match, Notices notices) implements Tournament.Listener {

  TournamentResult play() throws IOException, InterruptedException {
    TournamentResult before = match.result();
    if (before.games() > 0) {
      notices.say(
          (before.isFinished() ? "already finished, with " : "resuming after ")
              + before.games()
              + " games");
    }
    notices.progress("starting the engines");
    try {
      return match.play(this);
    } finally {
      notices.progress("");
    }
  }

  @Override
  public void gameFinished(FinishedGame game) {
    if (game.forfeit().isPresent()) {
      notices.say(game.toString());
    }
    notices.progress(match.progress());
  }

  @Override
  public void warning(String warning) {
    notices.warn(warning);
  }
}
