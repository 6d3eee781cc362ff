package queenslab.compare.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import queenslab.core.internal.text.Text;

/**
 * A table, before any format's markup.
 *
 * @param labelColumns how many leading columns hold names. The others hold figures.
 */
record Table(
    String title, List<String> header, int labelColumns, List<List<Field>> rows, String legend) {
  /** {@code order} is what the field sorts by, or NaN to sort by its text. */
  record Field(String text, double order, boolean best) {
    static final Field EMPTY = of("");

    static Field of(String text) {
      return new Field(Text.printable(text), Double.NaN, false);
    }

    static Field of(String text, double order) {
      return new Field(Text.printable(text), order, false);
    }

    static Field of(long count) {
      return of(Text.number(count), (double) count);
    }
  }

  /** This table without the columns that are empty all the way down. */
  Table compact() {
    int[] used =
        IntStream.range(0, header.size())
            .filter(
                column ->
                    column < labelColumns
                        || rows.stream().anyMatch(row -> !row.get(column).text.isEmpty()))
            .toArray();
    return new Table(
        title,
        pick(header, used),
        labelColumns,
        rows.stream().map(row -> pick(row, used)).toList(),
        legend);
  }

  /** This table cut into pieces that each fit a page. Every piece repeats the label columns. */
  List<Table> pages(int mostRows, int mostFigures) {
    List<Table> pages = new ArrayList<>();
    for (int left = labelColumns;
        left < Math.max(header.size(), labelColumns + 1);
        left += mostFigures) {
      int[] columns =
          IntStream.concat(
                  IntStream.range(0, labelColumns),
                  IntStream.range(left, Math.min(header.size(), left + mostFigures)))
              .toArray();
      for (int top = 0; top < rows.size(); top += mostRows) {
        List<List<Field>> part =
            rows.stream().skip(top).limit(mostRows).map(row -> pick(row, columns)).toList();
        pages.add(
            new Table(
                title + (pages.isEmpty() ? "" : " (continued)"),
                pick(header, columns),
                labelColumns,
                part,
                legend));
      }
    }
    return pages;
  }

  private static <T> List<T> pick(List<T> row, int[] columns) {
    return Arrays.stream(columns).mapToObj(row::get).toList();
  }
}
