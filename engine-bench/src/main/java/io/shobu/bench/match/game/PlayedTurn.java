package io.shobu.bench.match.game;

import java.io.Serializable;

/**
 * A legal turn and what it cost.
 *
 * @param micros the time from the request to the answer, by the referee's clock
 * @param score the mover's own opinion, as "cp 35" or "mate -2"; empty if it gave none
 * @param depth the depth that it reported, or 0
 * @param nodes the nodes that it reported, or 0
 */
public record PlayedTurn(String turn, long micros, String score, int depth, long nodes)
    implements Serializable {}
