package io.shobu.bench.engine;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.eval.NetworkFile;

/**
 * The networks that "bundled" has meant. A stored run names its network by checksum, and one that
 * began with the bundled network of an earlier release must resume with this release's.
 */
public final class BundledNetworks {
  /** Whoever replaces a released network adds its checksum here. */
  private static final ImmutableList<Integer> EARLIER = ImmutableList.of(0xc9e3646f);

  private static final int CURRENT = NetworkFile.checksum(NetworkFile.bundled());

  private BundledNetworks() {}

  /** The checksums of the networks whose runs this one may go on with, its own first. */
  public static ImmutableList<Integer> continuedBy(int checksum) {
    return checksum == CURRENT
        ? ImmutableList.<Integer>builder().add(checksum).addAll(EARLIER).build()
        : ImmutableList.of(checksum);
  }
}
