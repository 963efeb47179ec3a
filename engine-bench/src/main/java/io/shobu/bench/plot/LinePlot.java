package io.shobu.bench.plot;

import static io.shobu.bench.text.Numbers.format;
import static io.shobu.bench.text.Numbers.plain;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import com.samskivert.mustache.Template;
import io.shobu.bench.text.BundledText;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A line plot as SVG. It has colours of its own, which a page's style sheet may overrule. */
public final class LinePlot {
  public static final int COLOURS = 8;
  private static final Template TEMPLATE = BundledText.template(LinePlot.class, "plot");
  private static final double LEFT = 46;
  private static final double RIGHT = 498;
  private static final double TOP = 10;
  private static final double BOTTOM = 210;
  private static final int MAX_STEPS = 6;

  private record Mark(String style, String x, String y, String text) {}

  private final int[] xs;
  private final double lowest;
  private final double highest;
  private final ListMultimap<String, Mark> marks = ArrayListMultimap.create();

  /**
   * A plot with room for values from low to high.
   *
   * @param xs where the lines have points: at least one, rising from 1 or more
   * @param leastStep the least distance between two lines of the grid
   */
  public LinePlot(int[] xs, double low, double high, double leastStep) {
    this.xs = xs.clone();
    BigDecimal exactStep = roundStep(high - low, leastStep);
    double step = exactStep.doubleValue();
    lowest = Math.floor(low / step) * step;
    highest = Math.max(lowest + step, Math.ceil(high / step) * step);
    for (long i = Math.round(lowest / step); i <= Math.round(highest / step); i++) {
      String label = plain(exactStep.multiply(BigDecimal.valueOf(i)).doubleValue());
      mark("rows", i == 0 ? "zero" : "grid", 0, i * step, label);
    }
    for (int x = 0; x <= lastX(); x += roundStep(lastX(), 1).intValue()) {
      mark("columns", "", x, 0, Integer.toString(x));
    }
  }

  /** Draws a value for each point, by its index. */
  public void line(IntToDoubleFunction value, int colour) {
    double last = value.applyAsDouble(xs.length - 1);
    mark("lines", "c" + colour % COLOURS, lastX(), last, String.join(" ", points(value)));
  }

  /** Shades the room between two lines. */
  public void band(IntToDoubleFunction lower, IntToDoubleFunction upper) {
    mark(
        "bands",
        "c0",
        0,
        0,
        String.join(" ", Iterables.concat(points(lower), Lists.reverse(points(upper)))));
  }

  /** Draws a dashed level line, with its name on the side that faces zero. */
  public void bound(double value, String name) {
    mark("bounds", value > 0 ? "14" : "-6", 0, value, name);
  }

  /** Names a colour, in the top right corner. */
  public void legend(String name, int colour) {
    mark("legend", "c" + colour % COLOURS, lastX(), highest, name);
  }

  /** The SVG element, which is also a whole file. */
  public String draw(String title, String xLabel) {
    return TEMPLATE.execute(Map.of("title", title, "xLabel", xLabel, "marks", marks.asMap()));
  }

  private void mark(String kind, String style, int x, double value, String text) {
    marks.put(kind, new Mark(style, x(x), y(value), text));
  }

  private List<String> points(IntToDoubleFunction value) {
    return IntStream.range(0, xs.length)
        .mapToObj(i -> x(xs[i]) + "," + y(value.applyAsDouble(i)))
        .toList();
  }

  private int lastX() {
    return xs[xs.length - 1];
  }

  private String x(int x) {
    return format("%.1f", LEFT + (RIGHT - LEFT) * x / lastX());
  }

  private String y(double value) {
    double shown = Doubles.constrainToRange(value, lowest, highest);
    return format("%.1f", BOTTOM - (BOTTOM - TOP) * (shown - lowest) / (highest - lowest));
  }

  /** 1, 2 or 5 times a power of ten. */
  private static BigDecimal roundStep(double range, double least) {
    double wanted = Math.max(least, range / MAX_STEPS);
    int exponent = (int) Math.floor(Math.log10(wanted));
    return IntStream.of(1, 2, 5, 10, 20)
        .mapToObj(multiple -> BigDecimal.valueOf(multiple, -exponent))
        .filter(step -> step.doubleValue() >= wanted)
        .findFirst()
        .orElseThrow();
  }
}
