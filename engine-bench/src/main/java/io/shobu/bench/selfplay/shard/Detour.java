package io.shobu.bench.selfplay.shard;

/**
 * A position beside a self-play game, after a likely but wrong turn. Most positions that a search
 * meets are of this kind, so the policy learns from them too.
 *
 * @param after how many turns of the game come before the wrong one
 * @param wrongTurn a packed turn that the game did not take
 * @param reply the search's answer to it
 * @param score what the search thought, for the side that replies
 */
public record Detour(int after, int wrongTurn, int reply, int score) {}
