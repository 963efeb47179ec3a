package io.shobu.bench.train;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Draws the loss of each epoch as SVG. */
final class LossPlot {
  private static final int LEFT = 80;
  private static final int RIGHT = 610;
  private static final int TOP = 50;
  private static final int BOTTOM = 310;
  private static final int TICKS = 5;
  private static final double MIN_RANGE = 1e-5;

  private static final String PAGE =
      """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="13">
      <rect width="640" height="360" fill="white"/>
      <text x="80" y="28" font-weight="bold">Mean squared error by epoch</text>
      <text x="450" y="28" fill="#0072b2">training</text><text x="530" y="28" fill="#d55e00">held out</text>
      %s
      </svg>
      """;

  private final List<Loss> losses;
  private final double lowest;
  private final double range;

  private LossPlot(List<Loss> losses) {
    this.losses = losses;
    DoubleSummaryStatistics all =
        losses.stream()
            .flatMapToDouble(loss -> DoubleStream.of(loss.training(), loss.heldOut()))
            .summaryStatistics();
    lowest = all.getMin();
    range = Math.max(all.getMax() - lowest, MIN_RANGE);
  }

  static String draw(List<Loss> losses) {
    LossPlot plot = new LossPlot(losses);
    return PAGE.replace(
        "%s",
        plot.axes() + plot.curve(Loss::training, "#0072b2") + plot.curve(Loss::heldOut, "#d55e00"));
  }

  private String axes() {
    StringBuilder svg = new StringBuilder();
    for (int tick = 0; tick <= TICKS; tick++) {
      double value = lowest + range * tick / TICKS;
      svg.append(
          String.format(
              Locale.ROOT,
              "<path d='M%d %.1fH%d' stroke='#ddd'/>"
                  + "<text x='%d' y='%.1f' dx='-8' dy='4' text-anchor='end'>%.5f</text>%n",
              LEFT,
              y(value),
              RIGHT,
              LEFT,
              y(value),
              value));
    }
    for (int epoch = 1; epoch <= losses.size(); epoch += 1 + losses.size() / (3 * TICKS)) {
      svg.append(
          String.format(
              Locale.ROOT,
              "<text x='%.1f' y='%d' dy='24' text-anchor='middle'>%d</text>%n",
              x(epoch),
              BOTTOM,
              epoch));
    }
    return svg.toString();
  }

  private String curve(ToDoubleFunction<Loss> value, String colour) {
    String points =
        losses.stream()
            .map(
                loss ->
                    String.format(
                        Locale.ROOT, "%.1f,%.1f", x(loss.epoch()), y(value.applyAsDouble(loss))))
            .collect(Collectors.joining(" "));
    return "<polyline points='"
        + points
        + "' fill='none' stroke-width='2' stroke='"
        + colour
        + "'/>\n";
  }

  private double x(int epoch) {
    return LEFT + (RIGHT - LEFT) * (epoch - 1.0) / Math.max(losses.size() - 1, 1);
  }

  private double y(double value) {
    return BOTTOM - (BOTTOM - TOP) * (value - lowest) / range;
  }
}
