package com.example.core;

import io.shobu.rules.Position;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Network;

/** Prints its kernel, the library's module and a repeatable search. It never closes its engine. */
public final class Fingerprint {
  public static void main(String[] arguments) {
    System.out.println(Network.kernel());
    System.out.println(Engine.class.getModule().getName());
    System.out.println(Engine.builder().build().search(Position.start(), Limits.nodes(20_000)));
  }
}
