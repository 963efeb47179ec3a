package io.shobu.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Rival;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What happens while the rival thinks, which here is until the test lets it finish. */
class GameStoreTest {
  private final ExecutorService pool = Executors.newCachedThreadPool();
  private final CompletionService<GameState> tabs = new ExecutorCompletionService<>(pool);
  private final CountDownLatch thinking = new CountDownLatch(1);
  private final CountDownLatch finish = new CountDownLatch(1);
  private final AtomicInteger searches = new AtomicInteger();

  @TempDir Path data;
  private GameStore store;

  @BeforeEach
  void playTheFirstTurn() throws IOException {
    Opponent slow =
        new FirstTurnOpponent() {
          @Override
          public Reply reply(Game game, Rival rival) {
            searches.incrementAndGet();
            thinking.countDown();
            Uninterruptibles.awaitUninterruptibly(finish);
            return super.reply(game, rival);
          }
        };
    store =
        new GameStore(
            GameStateFile.streak(data), new GameArchive(data.resolve("games")), slow, notice -> {});
    store.change(0, state -> state.session().play(Turn.parse(Fixtures.OPENING)));
  }

  @AfterEach
  void stop() {
    finish.countDown();
    pool.shutdown();
  }

  @Test
  void manyTabsGetOneReplyAndTheQueueIsBounded() throws Exception {
    for (int i = 0; i <= SearchQueue.CAPACITY; i++) {
      var unused = tabs.submit(() -> store.reply(1));
    }

    Future<GameState> refused = tabs.take();
    finish.countDown();

    assertThatThrownBy(refused::get).hasMessageContaining("too many searches");
    for (int i = 0; i < SearchQueue.CAPACITY; i++) {
      assertThat(tabs.take().get().session().game().length()).isEqualTo(2);
    }
    assertThat(searches).hasValue(1);
  }

  @Test
  void givingUpOvertakesTheReply() throws Exception {
    Future<GameState> reply = tabs.submit(() -> store.reply(1));
    thinking.await();

    GameState resigned = store.change(1, state -> state.session().resign());
    finish.countDown();

    assertThat(reply.get()).isEqualTo(resigned);
  }

  @Test
  void aSearchThatClosingStoppedIsNotPlayed() throws Exception {
    Future<GameState> reply = tabs.submit(() -> store.reply(1));
    thinking.await();

    store.close();
    finish.countDown();

    assertThatThrownBy(reply::get).hasMessageContaining("stopping");
    assertThat(store.state().session().isRivalToMove()).isTrue();
  }

  @Test
  void aChangeThatCannotBeSavedIsNotMade() throws Exception {
    GameState before = store.state();
    Files.delete(data.resolve("streak.json"));
    Files.createDirectory(data.resolve("streak.json"));

    assertThatIOException().isThrownBy(() -> store.change(1, state -> state.session().resign()));

    assertThat(store.state()).isEqualTo(before);
  }
}
