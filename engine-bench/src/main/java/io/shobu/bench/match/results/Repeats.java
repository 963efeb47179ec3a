package io.shobu.bench.match.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Finds the pairs that repeat a game: the same engines with the same colours, opening and turns.
 * Such a pair says nothing new, so it is no evidence.
 */
final class Repeats {
  private final Map<Integer, Long> waiting = new HashMap<>();
  private final Set<Long> seen = new HashSet<>();
  private final BitSet pairs = new BitSet();

  void add(PlayedGame game) {
    Pairing pairing = game.pairing();
    Hasher hasher = Hashing.murmur3_128().newHasher();
    hasher.putInt(pairing.black()).putInt(pairing.white()).putString(pairing.opening(), UTF_8);
    if (game.turns().isEmpty()) {
      // A forfeit before the first turn has no play to repeat.
      hasher.putInt(pairing.index());
    }
    game.turns().forEach(turn -> hasher.putString(turn.turn(), UTF_8));
    waiting.put(pairing.index(), hasher.hash().asLong());
  }

  /** Settles the pair that begins with this game. Two engines' pairs must come in order. */
  boolean isNew(int index) {
    boolean firstIsNew = seen.add(waiting.remove(index));
    boolean secondIsNew = seen.add(waiting.remove(index + 1));
    pairs.set(index / 2, !firstIsNew || !secondIsNew);
    return !isRepeated(index);
  }

  boolean isRepeated(int index) {
    return pairs.get(index / 2);
  }

  int count() {
    return pairs.cardinality();
  }
}
