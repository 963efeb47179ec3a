package io.shobu.bench.network;

import com.google.common.collect.ImmutableSet;
import io.shobu.internal.eval.NetworkFile;

/**
 * The networks that "bundled" has meant. A stored run names its network by checksum, and one that
 * began with the bundled network of an earlier release must resume with this release's.
 */
public final class BundledNetworks {
  /** The checksum of each network that a release has bundled. */
  private static final ImmutableSet<Integer> RELEASED = ImmutableSet.of(0xa08e1212);

  private static final int CURRENT = NetworkFile.checksum(NetworkFile.bundled());

  private BundledNetworks() {}

  /** The checksums of the networks whose runs this one may go on with. */
  public static ImmutableSet<Integer> continuedBy(int checksum) {
    return checksum == CURRENT
        ? ImmutableSet.<Integer>builder().add(checksum).addAll(RELEASED).build()
        : ImmutableSet.of(checksum);
  }
}
