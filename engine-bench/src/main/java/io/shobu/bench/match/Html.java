package io.shobu.bench.match;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Markup. Whatever goes into it that is not itself an {@code Html} is escaped as text. */
record Html(String markup) {
  static final Html NOTHING = new Html("");

  /**
   * An element.
   *
   * @param tag its name and any attributes, which must be ours and never a user's
   */
  static Html element(String tag, Object... content) {
    int space = tag.indexOf(' ');
    String name = space < 0 ? tag : tag.substring(0, space);
    return new Html("<" + tag + ">" + all(Arrays.asList(content)).markup + "</" + name + ">");
  }

  static Html all(List<?> content) {
    return new Html(content.stream().map(Html::markupOf).collect(joining()));
  }

  /** A table in which the first cell of each row is its heading. */
  static Html table(List<?> columns, List<? extends List<?>> rows) {
    Html head = all(columns.stream().map(title -> element("th scope='col'", title)).toList());
    Html body = all(rows.stream().map(Html::row).toList());
    return element(
        "div class='scroll' tabindex='0'",
        element("table", element("thead", element("tr", head)), element("tbody", body)));
  }

  private static Html row(List<?> cells) {
    List<Html> row = new ArrayList<>();
    cells.forEach(cell -> row.add(element(row.isEmpty() ? "th scope='row'" : "td", cell)));
    return element("tr", all(row));
  }

  private static String markupOf(Object item) {
    return item instanceof Html html
        ? html.markup
        : HtmlEscapers.htmlEscaper().escape(item.toString());
  }
}
