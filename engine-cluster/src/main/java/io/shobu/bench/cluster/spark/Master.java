package io.shobu.bench.cluster.spark;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.net.HostAndPort;
import io.shobu.BadInputException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.regex.Pattern;

/**
 * A Spark master URL, checked before any work begins.
 *
 * @param addresses a standalone master and its standbys; none for the other kinds
 */
record Master(String url, ImmutableList<HostAndPort> addresses) {
  private static final String STANDALONE = "spark://";
  private static final Pattern LOCAL =
      Pattern.compile("local(\\[(\\*|[1-9]\\d{0,3})(,\\d{1,3})?])?");
  private static final int MILLIS_TO_CONNECT = 4000;

  static Master parse(String url) {
    if (LOCAL.matcher(url).matches() || url.equals("yarn") || url.startsWith("k8s://")) {
      return new Master(url, ImmutableList.of());
    }
    String advice = "--cluster is spark://HOST:PORT or local[N], not " + quote(url);
    checkInput(url.startsWith(STANDALONE), "%s", advice);
    return new Master(
        url,
        Splitter.on(',')
            .splitToStream(url.substring(STANDALONE.length()))
            .map(text -> address(text, advice))
            .collect(toImmutableList()));
  }

  boolean isLocal() {
    return url.startsWith("local");
  }

  boolean isStandalone() {
    return !addresses.isEmpty();
  }

  /** Whether no other machine can take part, so that nothing need listen beyond loopback. */
  boolean isOnLoopback() {
    return isLocal() || (isStandalone() && addresses.stream().allMatch(Master::isLoopback));
  }

  /** Whether something listens there. Spark itself would wait a minute, or in mid-run for ever. */
  boolean isReachable() {
    return !isStandalone() || addresses.parallelStream().anyMatch(Master::accepts);
  }

  @Override
  public String toString() {
    return url;
  }

  private static HostAndPort address(String text, String advice) {
    try {
      HostAndPort address = HostAndPort.fromString(text);
      checkInput(address.hasPort() && !address.getHost().isEmpty(), "%s", advice);
      return address;
    } catch (IllegalArgumentException e) {
      throw new BadInputException(advice, e);
    }
  }

  private static boolean isLoopback(HostAndPort address) {
    return address.getHost().equals("localhost") || address.getHost().equals("127.0.0.1");
  }

  private static boolean accepts(HostAndPort address) {
    try (Socket socket = new Socket()) {
      socket.connect(
          new InetSocketAddress(address.getHost(), address.getPort()), MILLIS_TO_CONNECT);
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
