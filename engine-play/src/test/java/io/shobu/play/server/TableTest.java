package io.shobu.play.server;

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
class TableTest {
  private final ExecutorService pool = Executors.newCachedThreadPool();
  private final CompletionService<TableState> tabs = new ExecutorCompletionService<>(pool);
  private final CountDownLatch thinking = new CountDownLatch(1);
  private final CountDownLatch finish = new CountDownLatch(1);
  private final AtomicInteger searches = new AtomicInteger();

  @TempDir Path data;
  private Table table;

  @BeforeEach
  void playTheFirstTurn() throws IOException {
    Player slow =
        new PlainPlayer() {
          @Override
          public Reply reply(Game game, Rival rival) {
            searches.incrementAndGet();
            thinking.countDown();
            Uninterruptibles.awaitUninterruptibly(finish);
            return super.reply(game, rival);
          }
        };
    table =
        new Table(new TableFile(data.resolve("streak.json"), true), TableState.firstStreak(), slow);
    table.change(0, state -> state.sitting().play(Turn.parse(Stored.OPENING)));
  }

  @AfterEach
  void stop() {
    finish.countDown();
    pool.shutdown();
  }

  @Test
  void manyTabsGetOneReplyAndTheQueueIsBounded() throws Exception {
    for (int i = 0; i <= Table.MAX_SEARCHES; i++) {
      var unused = tabs.submit(() -> table.reply(1));
    }

    Future<TableState> refused = tabs.take();
    finish.countDown();

    assertThatThrownBy(refused::get).hasMessageContaining("too many searches");
    for (int i = 0; i < Table.MAX_SEARCHES; i++) {
      assertThat(tabs.take().get().sitting().game().length()).isEqualTo(2);
    }
    assertThat(searches).hasValue(1);
  }

  @Test
  void givingUpOvertakesTheReply() throws Exception {
    Future<TableState> reply = tabs.submit(() -> table.reply(1));
    thinking.await();

    TableState resigned = table.change(1, state -> state.sitting().resign());
    finish.countDown();

    assertThat(reply.get()).isEqualTo(resigned);
  }

  @Test
  void aSearchThatClosingStoppedIsNotPlayed() throws Exception {
    Future<TableState> reply = tabs.submit(() -> table.reply(1));
    thinking.await();

    table.close();
    finish.countDown();

    assertThatThrownBy(reply::get).hasMessageContaining("stopping");
    assertThat(table.state().sitting().isRivalToMove()).isTrue();
  }

  @Test
  void aChangeThatCannotBeSavedIsNotMade() throws Exception {
    TableState before = table.state();
    Files.delete(data.resolve("streak.json"));
    Files.createDirectory(data.resolve("streak.json"));

    assertThatIOException().isThrownBy(() -> table.change(1, state -> state.sitting().resign()));

    assertThat(table.state()).isEqualTo(before);
  }
}
