package com.example.protocol;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.util.concurrent.Striped;
import io.shobu.BadInputException;
import io.shobu.record.GameResult;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.record.ShobuModule;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.Lock;

/**
 * A server without its HTTP: people play Black, games are files, and two engines serve them all.
 */
public final class GameServer implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper().registerModule(new ShobuModule());
  private static final DrawRules RULES = DrawRules.standard();

  private final List<Engine> engines = List.of(Engine.builder().build(), Engine.builder().build());
  private final BlockingQueue<Engine> idle =
      new ArrayBlockingQueue<>(engines.size(), true, engines);
  private final Striped<Lock> locks = Striped.lazyWeakLock(1024);
  private final Path folder;
  private final Limits limits;

  public GameServer(Path folder, Limits limits) throws IOException {
    this.folder = Files.createDirectories(folder);
    this.limits = limits;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Limits limits = Limits.time(Duration.ofMillis(100));
    try (GameServer server = new GameServer(Path.of(arguments[0]), limits)) {
      UUID id = server.create("Guest");
      server.play(id, "0a1a2:1b1b2");
      System.out.println(server.json(id));
    }
  }

  public UUID create(String player) throws IOException {
    UUID id = UUID.randomUUID();
    SavedGames.write(
        SavedGame.builder(Game.start()).playerName(Side.BLACK, player).build(), file(id));
    return id;
  }

  /** Plays a turn and the reply. A refusal is an IllegalArgumentException, and changes nothing. */
  public void play(UUID id, String turn) throws IOException, InterruptedException {
    Lock lock = locks.get(id);
    lock.lock();
    try {
      SavedGame saved = SavedGames.read(file(id));
      if (RULES.outcome(saved.game()).isPresent()) {
        throw new BadInputException("the game is over: " + saved.result());
      }
      Game game = saved.game().play(Turn.parse(turn));
      if (RULES.outcome(game).isEmpty()) {
        game = game.play(reply(game));
      }
      GameResult result = RULES.outcome(game).map(GameResult::of).orElse(GameResult.unfinished());
      SavedGames.write(saved.toBuilder().game(game).result(result).build(), file(id));
    } finally {
      lock.unlock();
    }
  }

  public String json(UUID id) throws IOException {
    SavedGame saved = SavedGames.read(file(id));
    return JSON.writeValueAsString(
        new TreeMap<>(Map.of("game", saved.game(), "result", saved.result())));
  }

  @Override
  public void close() {
    engines.forEach(Engine::close);
  }

  /** A game has an engine only while it thinks. The Game brings all of its history along. */
  private Turn reply(Game game) throws InterruptedException {
    Engine engine = idle.take();
    try {
      return engine.search(game, limits).bestTurn().orElseThrow();
    } finally {
      idle.add(engine);
    }
  }

  private Path file(UUID id) {
    return folder.resolve(id + ".rssgf");
  }
}
