package queenslab.compare.report.document;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;

/**
 * A table, before any format's markup.
 *
 * @param groups for each column, the heading above its own that it shares with its neighbours, or
 *     ""
 * @param labelColumns how many leading columns hold names. The others hold figures.
 * @param fixedRows how many leading rows describe the columns, and so stay out of sorting
 */
public record Table(
    String title,
    List<String> groups,
    List<String> header,
    int labelColumns,
    int fixedRows,
    List<List<Field>> rows,
    List<Note> notes)
    implements Document.Block {
  private static final int LONGEST_UNWRAPPED = 24;
  private static final int WIDEST_LABELS = 60;

  public Table(
      String title, List<String> header, int labelColumns, List<List<Field>> rows, String legend) {
    this(
        title,
        Collections.nCopies(header.size(), ""),
        header,
        labelColumns,
        0,
        rows,
        List.of(new Note("", legend)));
  }

  /**
   * A sentence of the legend.
   *
   * @param about a pattern for the heading or figure that it explains. It is left out without one.
   */
  public record Note(String about, String text) {}

  /** A heading over the columns from {@code first} on. */
  record Span(String text, int first, int width) {}

  /**
   * One entry.
   *
   * @param order what it sorts by, or NaN to sort by its text
   * @param link the anchor of a section that says more, or ""
   */
  public record Field(String text, double order, boolean best, String link) {
    public static final Field EMPTY = of("");

    public static Field of(String text) {
      return of(text, Double.NaN);
    }

    public static Field of(String text, double order) {
      return new Field(Text.printable(text), order, false, "");
    }

    public Field linkedTo(String anchor) {
      return new Field(text, order, best, anchor);
    }

    public static Field of(long count) {
      return of(Text.number(count), (double) count);
    }
  }

  /** This table without the columns that are empty all the way down. */
  public Table compact() {
    IntPredicate filled = column -> rows.stream().anyMatch(row -> !row.get(column).text.isEmpty());
    IntStream used = IntStream.range(0, header.size()).filter(filled.or(at -> at < labelColumns));
    return part(title, used.toArray(), 0, rows.size());
  }

  public Table withNote(String text) {
    List<Note> all = Stream.concat(notes.stream(), Stream.of(new Note("", text))).toList();
    return new Table(title, groups, header, labelColumns, fixedRows, rows, all);
  }

  /**
   * Explains what this table shows, and nothing else. {@code mark} is how a format shows a best.
   */
  String legend(String mark) {
    List<String> shown =
        Stream.concat(
                header.stream(),
                rows.stream().flatMap(row -> row.stream().skip(labelColumns)).map(Field::text))
            .toList();
    Stream<String> sentences =
        notes.stream()
            .filter(note -> shown.stream().anyMatch(Pattern.compile(note.about).asPredicate()))
            .map(Note::text);
    return ((hasBest() ? mark + " marks the best on a puzzle. " : "")
            + sentences.filter(text -> !text.isEmpty()).collect(joining(" ")))
        .strip();
  }

  /** Whether a column holds phrases that are long enough to need wrapping. */
  boolean isProse(int column) {
    return column < labelColumns
        && rows.stream().anyMatch(row -> row.get(column).text.length() > LONGEST_UNWRAPPED);
  }

  boolean hasBest() {
    return rows.stream().flatMap(List::stream).anyMatch(Field::best);
  }

  boolean hasGroups() {
    return groups.stream().anyMatch(group -> !group.isEmpty());
  }

  /** The row of headings above the header. A column without one has an empty span of its own. */
  List<Span> spans() {
    List<Span> spans = new ArrayList<>();
    for (int first = 0, end = 1; first < groups.size(); first = end++) {
      while (continuesGroup(end)) {
        end++;
      }
      spans.add(new Span(Text.printable(groups.get(first)), first, end - first));
    }
    return spans;
  }

  private boolean continuesGroup(int column) {
    return column < groups.size()
        && !groups.get(column).isEmpty()
        && groups.get(column).equals(groups.get(column - 1));
  }

  /** The header in one row, for formats that have no other. */
  List<String> flatHeader() {
    return IntStream.range(0, header.size())
        .mapToObj(at -> (groups.get(at).isEmpty() ? "" : groups.get(at) + ": ") + header.get(at))
        .toList();
  }

  /** About how many characters a column needs, with its share of its heading and a gap. */
  private int width(Span span, int column) {
    IntStream texts = rows.stream().mapToInt(row -> width(row.get(column).text));
    int heading = Math.max(header.get(column).length(), span.text.length() / span.width);
    return Math.max(heading, texts.max().orElse(0)) + 2;
  }

  /** A capital is about two thirds wider than other letters. */
  private static int width(String text) {
    return text.length() + (int) text.chars().filter(Character::isUpperCase).count() * 2 / 3;
  }

  /**
   * This table cut into pieces that each fit a page of so many rows and characters. Every piece
   * repeats the label columns, and no group is cut.
   */
  List<Table> pages(int mostRows, int mostCharacters) {
    List<List<Integer>> pieces = new ArrayList<>();
    int labels = 0;
    int used = 0;
    for (Span span : spans()) {
      List<Integer> columns = IntStream.range(span.first, span.first + span.width).boxed().toList();
      int width = columns.stream().mapToInt(column -> width(span, column)).sum();
      if (span.first < labelColumns) {
        // A very long name must not leave room for only one column a piece.
        labels = Math.min(labels + width, WIDEST_LABELS);
        continue;
      }
      if (pieces.isEmpty() || labels + used + width > mostCharacters) {
        pieces.add(new ArrayList<>());
        used = 0;
      }
      pieces.get(pieces.size() - 1).addAll(columns);
      used += width;
    }
    List<Table> pages = new ArrayList<>();
    for (List<Integer> piece : pieces.isEmpty() ? List.of(List.<Integer>of()) : pieces) {
      int[] columns =
          IntStream.concat(IntStream.range(0, labelColumns), piece.stream().mapToInt(at -> at))
              .toArray();
      for (int top = 0; top < rows.size(); top += Math.min(mostRows, rows.size())) {
        pages.add(part(title + (pages.isEmpty() ? "" : " (continued)"), columns, top, mostRows));
      }
    }
    return pages;
  }

  private Table part(String name, int[] columns, int top, int height) {
    return new Table(
        name,
        pick(groups, columns),
        pick(header, columns),
        labelColumns,
        top == 0 ? fixedRows : 0,
        rows.stream().skip(top).limit(height).map(row -> pick(row, columns)).toList(),
        notes);
  }

  private static <T> List<T> pick(List<T> row, int[] columns) {
    return Arrays.stream(columns).mapToObj(row::get).toList();
  }
}
