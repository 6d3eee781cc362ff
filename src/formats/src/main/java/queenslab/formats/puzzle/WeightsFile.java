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
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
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

  private static final String TOO_LARGE =
      "a table of weights may have at most %,d rows and columns";
  private static final String SUMS_UP =
      "this row sums up the others, so it holds no weights. Remove it, and any such column.";

  private record Row(long line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    long numbers() {
      return cells.stream().filter(WeightsFile::isNumeric).count();
    }

    /** How many cells there are up to the last of a kind. */
    int width(Predicate<String> kind) {
      int end = cells.size();
      while (end > 0 && !kind.test(cell(end - 1))) {
        end--;
      }
      return end;
    }

    Row upTo(int column) {
      return new Row(line, cells.subList(0, Math.min(column, cells.size())));
    }

    Row from(int column) {
      return new Row(line, cells.subList(Math.min(column, cells.size()), cells.size()));
    }
  }

  private final String file;

  private WeightsFile(String file) {
    this.file = file;
  }

  /** The weights by row, from the top, and by column. The table is square. */
  public static int[][] read(Path file) {
    return parse(file.toString(), TextFiles.read(file, PuzzleFiles.MOST_MEGABYTES));
  }

  static int[][] parse(String name, String text) {
    WeightsFile reader = new WeightsFile(name);
    reader.requireSmall(text);
    return reader.weights(withoutLabels(reader.table(text)));
  }

  /** Rows with no number are titles and notes where they stand above or below the table. */
  private List<Row> table(String text) {
    List<Row> written =
        Stream.of('\t', ';', ',', ' ')
            .map(delimiter -> rows(text, delimiter))
            .max(Comparator.comparingLong(WeightsFile::numbers))
            .orElseThrow();
    requireNoEmptyLine(written);
    List<Row> numeric = written.stream().filter(row -> row.numbers() > 0).toList();
    if (numeric.isEmpty() || text.chars().anyMatch(TextFiles::isBinary)) {
      throw new BadInputException(
          file + ": this is not a CSV of n rows of n whole numbers, or a quote is never closed");
    }
    for (Row row : numeric) {
      if (row.numbers() > 2 && SUMMARY.matcher(row.cell(0)).matches()) {
        throw error(row, SUMS_UP);
      }
    }
    int end = written.indexOf(numeric.get(numeric.size() - 1)) + 1;
    return written.subList(written.indexOf(numeric.get(0)), end).stream()
        .map(row -> row.upTo(row.width(cell -> !cell.isEmpty())))
        .filter(row -> !row.cells.isEmpty())
        .toList();
  }

  private int[][] weights(List<Row> table) {
    Row top = table.get(0);
    int n = top.cells.size();
    if (n > LARGEST) {
      throw error(top, TOO_LARGE, LARGEST);
    }
    int[][] weights = new int[table.size()][];
    for (int i = 0; i < table.size(); i++) {
      weights[i] = weights(table.get(i));
      if (weights[i].length != n) {
        String found = Text.count(weights[i].length, "weight");
        throw error(table.get(i), "this row has %s, but line %d has %d", found, top.line, n);
      }
    }
    if (table.size() != n) {
      String shape = Text.count(table.size(), "row") + " of " + Text.count(n, "weight");
      Row last = table.get(Math.min(n, table.size() - 1));
      throw error(last, "the table must be square, but it has %s", shape);
    }
    IntBinaryOperator transposed = (column, row) -> weights[row][column];
    boolean totals = sumsTheRest(n, transposed, 0) || sumsTheRest(n, transposed, n - 1);
    for (int row : new int[] {0, n - 1}) {
      if (totals && sumsTheRest(n, (r, c) -> weights[r][c], row)) {
        throw error(table.get(row), SUMS_UP);
      }
    }
    return weights;
  }

  private int[] weights(Row row) {
    return IntStream.range(0, row.cells.size()).map(column -> weight(row, column)).toArray();
  }

  private static long numbers(List<Row> rows) {
    return rows.stream().mapToLong(Row::numbers).sum();
  }

  /** Counts numbers, which is far quicker than parsing them. It allows for labels and a header. */
  private void requireSmall(String text) {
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
        throw TextFiles.error(file, line, TOO_LARGE, LARGEST);
      }
    }
  }

  /** Without its empty row or column, a square table could pass for a smaller one with labels. */
  private void requireNoEmptyLine(List<Row> rows) {
    int n = rows.size();
    if (rows.stream().allMatch(row -> row.cells.size() == n)
        && rows.stream().mapToLong(row -> Collections.frequency(row.cells, "")).sum() == n
        && numbers(rows) == n * (n - 1L)) {
      rows.forEach(this::weights);
    }
  }

  /** Whether a line holds the totals of all the others, which would pass for a larger board. */
  private static boolean sumsTheRest(int n, IntBinaryOperator weight, int line) {
    IntToLongFunction sum =
        at -> IntStream.range(0, n).mapToLong(other -> weight.applyAsInt(other, at)).sum();
    return n > 3
        && IntStream.range(0, n).anyMatch(at -> weight.applyAsInt(line, at) != 0)
        && IntStream.range(0, n)
            .allMatch(at -> 2L * weight.applyAsInt(line, at) == sum.applyAsLong(at));
  }

  /** The rows that are neither blank lines nor comments. */
  private static List<Row> rows(String text, char delimiter) {
    String plain = text.replace('\u2212', '-').replace('\u00a0', ' ');
    plain =
        delimiter == ' ' ? plain.replaceAll("[ \\t]++", " ").replaceAll("(?m)^ | $", "") : plain;
    CSVFormat.Builder format = CSVFormat.RFC4180.builder().setTrailingData(true);
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(plain, format.setDelimiter(delimiter).get())) {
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
    int last = rows.stream().mapToInt(row -> row.width(WeightsFile::isNumeric)).max().orElseThrow();
    List<Row> table = rows.stream().map(row -> row.upTo(last)).toList();
    while (firstCells(table).stream().noneMatch(WeightsFile::isNumeric)) {
      table = withoutFirstCells(table);
    }
    Row top = table.get(0);
    List<Row> body = table.subList(1, table.size());
    int width = table.get(table.size() - 1).cells.size();
    if (!isNumeric(top.cell(0)) && counts(top.from(1).cells) && counts(firstCells(body))) {
      return withoutFirstCells(body);
    } else if (table.size() == width + 1 && counts(top.cells)) {
      return body;
    }
    return table.size() == width - 1 && counts(firstCells(table))
        ? withoutFirstCells(table)
        : table;
  }

  private static List<Row> withoutFirstCells(List<Row> rows) {
    return rows.stream().map(row -> row.from(1)).toList();
  }

  private static List<String> firstCells(List<Row> rows) {
    return rows.stream().map(row -> row.cell(0)).toList();
  }

  private static boolean counts(List<String> cells) {
    int n = cells.size();
    List<String> upwards = IntStream.rangeClosed(0, n).mapToObj(String::valueOf).toList();
    List<String> downwards = IntStream.range(0, n).mapToObj(at -> "" + (n - at)).toList();
    return n > 1
        && List.of(upwards.subList(0, n), upwards.subList(1, n + 1), downwards).contains(cells);
  }

  private static boolean isNumeric(String cell) {
    return NUMERIC.matcher(cell).matches();
  }

  private int weight(Row row, int column) {
    String cell = row.cell(column);
    if (cell.isEmpty()) {
      throw error(row, "weight %d of this row is empty. Write 0 if that is meant.", column + 1);
    }
    String fault = "could have thousands or decimals. Write it with no comma or point.";
    if (!AMBIGUOUS.matcher(cell).matches()) {
      try {
        String digits = cell.replace(",", GROUPED.matcher(cell).matches() ? "" : ".");
        return new BigDecimal(isNumeric(cell) ? digits : "").intValueExact();
      } catch (NumberFormatException | ArithmeticException e) {
        fault = "is not a whole number within ±" + Text.number(Integer.MAX_VALUE);
      }
    }
    throw error(row, "weight %d of this row, %s, %s", column + 1, Text.quote(cell), fault);
  }

  private BadInputException error(Row row, String cause, Object... facts) {
    return TextFiles.error(file, row.line, cause, facts);
  }
}
