package com.example.core;

import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;

public final class PlayFromBook {
  public static void main(String[] arguments) {
    Book book = Book.bundled();
    Game game = Game.start();
    for (BookTurn turn : book.turns(game.position()).subList(0, 3)) {
      System.out.println("depth " + turn.depth() + ", " + turn.line());
    }
    long seed = 7; // Another seed may choose another of the turns that are nearly equal.
    try (Engine engine = Engine.builder().build()) {
      Turn turn =
          book.choose(game, seed)
              .map(BookTurn::turn)
              .or(() -> engine.search(game, Limits.depth(10)).bestTurn())
              .orElseThrow();
      System.out.println(turn);
    }
  }
}
