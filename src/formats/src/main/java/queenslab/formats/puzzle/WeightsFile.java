package queenslab.formats.puzzle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/** Reads a table with a whole-number weight for each square, as a spreadsheet saves it. */
public final class WeightsFile {
  private static final int LARGEST = 2000;

  /** The most lines of titles and notes that have numbers, and the most numbers in one. */
  private static final int MARGIN = 20;

  private static final Pattern DIGITS = Pattern.compile("\\d[\\d.]*+(?:[eE][-+]?\\d++)?");
  private static final Pattern SUMMARY =
      Pattern.compile("(?i)(?:.* )?(?:totals?|sums?|mean|average|max|min):?");
  private static final Pattern NUMERIC = Pattern.compile("[-+]?\\d[\\d.,]*+(?:[eE][-+]?\\d{1,3})?");
  private static final Pattern AMBIGUOUS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern SPACED = Pattern.compile("-?\\d{1,3}(?:[ \u202f]\\d{3})++");
  private static final Pattern GROUPED =
      Pattern.compile("[-+]?\\d{1,3}(?:,\\d{3}){2,}+|[-+]?\\d{1,3}(?:,\\d{3})++\\.\\d++");

  private record Row(long line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    long numbers() {
      return cells.stream().filter(WeightsFile::isNumeric).count();
    }

    /** How many cells there are up to the last number. */
    int numericWidth() {
      return IntStream.range(0, cells.size()).filter(at -> isNumeric(cell(at))).max().orElse(-1)
          + 1;
    }

    Row trimmed() {
      int end = cells.size();
      while (end > 0 && cell(end - 1).isEmpty()) {
        end--;
      }
      return upTo(end);
    }

    Row upTo(int column) {
      return new Row(line, cells.subList(0, Math.min(column, cells.size())));
    }

    Row from(int column) {
      return new Row(line, cells.subList(Math.min(column, cells.size()), cells.size()));
    }
  }

  private WeightsFile() {}

  /** The weights by row, from the top, and by column. The table is square. */
  public static int[][] read(Path file) {
    return parse(file.toString(), TextFiles.read(file, PuzzleFiles.MOST_MEGABYTES));
  }

  static int[][] parse(String name, String text) {
    requireSmall(name, text);
    List<Row> written =
        Stream.of('\t', ';', ',', ' ')
            .map(delimiter -> rows(text, delimiter))
            .max(Comparator.comparingLong(table -> table.stream().mapToLong(Row::numbers).sum()))
            .orElseThrow();
    requireNoEmptyLine(name, written);
    List<Row> rows =
        written.stream().map(Row::trimmed).filter(row -> !row.cells.isEmpty()).toList();
    // Rows with no number are titles and notes where they stand above or below the table.
    int[] numeric =
        IntStream.range(0, rows.size()).filter(i -> rows.get(i).numbers() > 0).toArray();
    if (numeric.length == 0 || text.chars().anyMatch(TextFiles::isBinary)) {
      throw new BadInputException(
          name + ": this is not a CSV of n rows of n whole numbers, or a quote is never closed");
    }
    for (Row row : rows.subList(numeric[0], numeric[numeric.length - 1] + 1)) {
      if (row.numbers() > 2 && SUMMARY.matcher(row.cell(0)).matches()) {
        throw summary(name, row);
      }
    }
    List<Row> table = withoutLabels(rows.subList(numeric[0], numeric[numeric.length - 1] + 1));
    int n = table.get(0).cells.size();
    if (n > LARGEST) {
      throw tooLarge(name, table.get(0).line);
    }
    int[][] weights = new int[table.size()][];
    for (int i = 0; i < table.size(); i++) {
      Row row = table.get(i);
      weights[i] = IntStream.range(0, row.cells.size()).map(at -> weight(name, row, at)).toArray();
      if (weights[i].length != n) {
        String first = ", but line " + table.get(0).line + " has " + n;
        throw TextFiles.error(
            name, row.line, "this row has " + Text.count(weights[i].length, "weight") + first);
      }
    }
    if (table.size() != n) {
      throw TextFiles.error(
          name,
          table.get(Math.min(n, table.size() - 1)).line,
          "the table must be square, but it has "
              + Text.count(table.size(), "row")
              + " of "
              + Text.count(n, "weight"));
    }
    for (int row : new int[] {0, n - 1}) {
      if (sumsTheRest(n, (r, c) -> weights[r][c], row)
          && IntStream.of(0, n - 1)
              .anyMatch(column -> sumsTheRest(n, (c, r) -> weights[r][c], column))) {
        throw summary(name, table.get(row));
      }
    }
    return weights;
  }

  /** Counts numbers, which is far quicker than parsing them. It allows for labels and a header. */
  private static void requireSmall(String name, String text) {
    int line = 0;
    int numbered = 0;
    int rows = 0;
    int labelled = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String cells = lines.next();
      // Where something else divides the cells, a comma is part of a number.
      cells = cells.matches("[^;\\s]*+") ? cells : cells.replace(',', '.');
      long numbers = DIGITS.matcher(cells).results().limit(LARGEST + 2).count();
      line++;
      numbered += numbers > 0 ? 1 : 0;
      rows += numbers > MARGIN ? 1 : 0;
      labelled += numbers > LARGEST ? 1 : 0;
      if (Math.max(numbers, rows) > LARGEST + 1
          || labelled > LARGEST
          || numbered > LARGEST + MARGIN) {
        throw tooLarge(name, line);
      }
    }
  }

  private static BadInputException tooLarge(String name, long line) {
    String most = Text.number(LARGEST);
    return TextFiles.error(
        name, line, "a table of weights may have at most " + most + " rows and columns");
  }

  /** Without its empty row or column, a square table could pass for a smaller one with labels. */
  private static void requireNoEmptyLine(String name, List<Row> rows) {
    int n = rows.size();
    if (rows.stream().allMatch(row -> row.cells.size() == n)
        && rows.stream().mapToLong(row -> Collections.frequency(row.cells, "")).sum() == n
        && rows.stream().mapToLong(Row::numbers).sum() == n * (n - 1L)) {
      rows.forEach(row -> IntStream.range(0, n).forEach(column -> weight(name, row, column)));
    }
  }

  /** Whether a line holds the totals of all the others, which would pass for a larger board. */
  private static boolean sumsTheRest(int n, IntBinaryOperator weight, int line) {
    return n > 3
        && IntStream.range(0, n).anyMatch(at -> weight.applyAsInt(line, at) != 0)
        && IntStream.range(0, n)
            .allMatch(
                at ->
                    2L * weight.applyAsInt(line, at)
                        == IntStream.range(0, n)
                            .mapToLong(other -> weight.applyAsInt(other, at))
                            .sum());
  }

  private static BadInputException summary(String name, Row row) {
    return TextFiles.error(
        name,
        row.line,
        "this row sums up the others, so it holds no weights. Remove it, and any such column.");
  }

  /** The rows that are neither blank lines nor comments. */
  private static List<Row> rows(String text, char delimiter) {
    String plain = text.replace('\u2212', '-').replace('\u00a0', ' ');
    plain = delimiter == ' ' ? plain.replaceAll("[ \\t]++", " ") : plain;
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreEmptyLines(false)
            .setTrailingData(true)
            .get();
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser =
        CSVParser.parse(delimiter == ' ' ? plain.replaceAll("(?m)^ | $", "") : plain, format)) {
      long line = 1;
      for (CSVRecord record : parser) {
        List<String> cells = record.stream().map(WeightsFile::plain).toList();
        if (!cells.equals(List.of("")) && !isComment(cells, delimiter)) {
          rows.add(new Row(line, cells));
        }
        line = parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException notThisDelimiter) {
      return List.of();
    }
    return rows;
  }

  /** Accounts write -2 as (2), and many countries divide thousands with a space. */
  private static String plain(String field) {
    String cell = field.strip();
    if (cell.startsWith("(")) {
      cell = cell.replaceFirst("^\\((\\d[^)]*+)\\)$", "-$1");
    }
    return SPACED.matcher(cell).matches() ? cell.replaceAll("[ \u202f]", "") : cell;
  }

  /** Where spaces divide the cells, they also divide a title, which starts with two words. */
  private static boolean isComment(List<String> cells, char delimiter) {
    return cells.get(0).matches("(?s)#(?: .*)?")
        || (delimiter == ' ' && String.join(" ", cells).matches("(?s)\\p{L}{2,}+ \\p{L}{2}.*"));
  }

  /**
   * Columns of text at either side are labels. Numbers are labels only if they count up or down,
   * and the table is not square with them.
   */
  private static List<Row> withoutLabels(List<Row> rows) {
    List<Row> table = rows;
    while (table.stream().noneMatch(row -> isNumeric(row.cell(0)))) {
      table = table.stream().map(row -> row.from(1)).toList();
    }
    int last = table.stream().mapToInt(Row::numericWidth).max().orElseThrow();
    table = table.stream().map(row -> row.upTo(last)).toList();
    Row top = table.get(0);
    List<Row> body = table.subList(1, table.size());
    int width = table.get(table.size() - 1).cells.size();
    if (!isNumeric(top.cell(0)) && counts(top.from(1).cells) && counts(firstCells(body))) {
      return body.stream().map(row -> row.from(1)).toList();
    }
    if (table.size() == width + 1 && counts(top.cells)) {
      return body;
    }
    return table.size() == width - 1 && counts(firstCells(table))
        ? table.stream().map(row -> row.from(1)).toList()
        : table;
  }

  private static List<String> firstCells(List<Row> rows) {
    return rows.stream().map(row -> row.cell(0)).toList();
  }

  private static boolean counts(List<String> cells) {
    int n = cells.size();
    return n > 1
        && Stream.of(
                IntStream.range(0, n),
                IntStream.rangeClosed(1, n),
                IntStream.range(0, n).map(i -> n - i))
            .anyMatch(labels -> labels.mapToObj(String::valueOf).toList().equals(cells));
  }

  private static boolean isNumeric(String cell) {
    return NUMERIC.matcher(cell).matches();
  }

  private static int weight(String name, Row row, int column) {
    String cell = row.cell(column);
    String which = "weight " + (column + 1) + " of this row";
    if (cell.isEmpty()) {
      throw TextFiles.error(name, row.line, which + " is empty. Write 0 if that is meant.");
    }
    which += ", " + Text.quote(cell) + ", ";
    if (AMBIGUOUS.matcher(cell).matches()) {
      throw TextFiles.error(
          name,
          row.line,
          which + "could have thousands or decimals. Write it with no comma or point.");
    }
    try {
      String digits = cell.replace(",", GROUPED.matcher(cell).matches() ? "" : ".");
      return new BigDecimal(isNumeric(cell) ? digits : "").intValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      throw TextFiles.error(
          name,
          row.line,
          which + "is not a whole number within ±" + Text.number(Integer.MAX_VALUE));
    }
  }
}
