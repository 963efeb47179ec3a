package io.shobu.bench.match;

import static io.shobu.bench.match.Html.element;
import static io.shobu.bench.match.SummaryText.format;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A line chart of a match's history, as SVG. Its colours are left to the style sheet. */
final class Chart {
  static final int COLOURS = 8;

  private static final double WIDTH = 520;
  private static final double HEIGHT = 250;
  private static final double LEFT = 46;
  private static final double RIGHT = WIDTH - 22;
  private static final double TOP = 10;
  private static final double BOTTOM = HEIGHT - 40;
  private static final int TICKS = 5;

  private final List<History.Point> points;
  private final double lowest;
  private final double highest;
  private final List<Html> marks = new ArrayList<>();

  /** A chart of at least one point, with room for values in this range. */
  Chart(List<History.Point> points, double low, double high) {
    this.points = points;
    double step = roundStep(high - low);
    lowest = Math.floor(low / step) * step;
    highest = Math.max(lowest + step, Math.ceil(high / step) * step);
    for (long i = Math.round(lowest / step); i <= Math.round(highest / step); i++) {
      rule(i * step, i == 0 ? "zero" : "grid");
      label(LEFT - 8, y(i * step) + 4, "end", SummaryText.plain(i * step));
    }
    int roundsApart = (int) roundStep(lastRound());
    for (int round = 0; round <= lastRound(); round += roundsApart) {
      label(x(round), BOTTOM + 18, "middle", Integer.toString(round));
    }
  }

  void line(ToDoubleFunction<History.Point> value, int colour) {
    int shade = colour % COLOURS;
    marks.add(element(format("polyline class='line c%d' points='%s'", shade, path(points, value))));
    double last = y(value.applyAsDouble(points.get(points.size() - 1)));
    marks.add(element(format("circle class='c%d' r='3' cx='%.1f' cy='%.1f'", shade, RIGHT, last)));
  }

  void band(ToDoubleFunction<History.Point> lower, ToDoubleFunction<History.Point> upper) {
    String outline = path(points, lower) + " " + path(Lists.reverse(points), upper);
    marks.add(element("polygon class='band c0' points='" + outline + "'"));
  }

  void bound(double value, String name) {
    rule(value, "bound");
    label(LEFT + 6, y(value) + (value > 0 ? 14 : -6), "start", name);
  }

  Html draw(String description, String unit) {
    label((LEFT + RIGHT) / 2, HEIGHT - 4, "middle", unit);
    return element(
        format("svg class='chart' role='img' viewBox='0 0 %.0f %.0f'", WIDTH, HEIGHT),
        element("title", description),
        Html.all(marks));
  }

  private void rule(double value, String style) {
    marks.add(element(format("path class='%s' d='M%.1f %.1fH%.1f'", style, LEFT, y(value), RIGHT)));
  }

  private void label(double x, double y, String anchor, String text) {
    marks.add(element(format("text x='%.1f' y='%.1f' text-anchor='%s'", x, y, anchor), text));
  }

  private String path(List<History.Point> order, ToDoubleFunction<History.Point> value) {
    return order.stream()
        .map(point -> format("%.1f,%.1f", x(point.rounds()), y(value.applyAsDouble(point))))
        .collect(joining(" "));
  }

  private int lastRound() {
    return points.get(points.size() - 1).rounds();
  }

  private double x(int round) {
    return LEFT + (RIGHT - LEFT) * round / lastRound();
  }

  private double y(double value) {
    double shown = Doubles.constrainToRange(value, lowest, highest);
    return BOTTOM - (BOTTOM - TOP) * (shown - lowest) / (highest - lowest);
  }

  /** 1, 2 or 5 times a power of ten, and at least 1. */
  private static double roundStep(double range) {
    double wanted = Math.max(1, range / (TICKS + 1));
    double power = Math.pow(10, Math.floor(Math.log10(wanted)));
    for (int multiple : new int[] {1, 2, 5}) {
      if (multiple * power >= wanted) {
        return multiple * power;
      }
    }
    return 10 * power;
  }
}
