package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/** Collects drawn rows until they are a grid: n rows of n cells, where one symbol is the queen. */
final class Grid {
  private final String file;
  private final List<Long> lines = new ArrayList<>();

  /** The rows so far, for each way of cutting that gives them all one width. */
  private Map<RowSplitter, List<String>> readings = new LinkedHashMap<>();

  private String firstText = "";

  Grid(String file) {
    this.file = file;
  }

  boolean isEmpty() {
    return lines.isEmpty();
  }

  /** Whether the text is a row at least this wide, under some way of cutting it. */
  static boolean isRow(String text, int narrowest) {
    return RowSplitter.ALL.stream()
        .filter(cut -> narrowest == 1 || cut.style() != RowSplitter.Style.CHARACTERS)
        .anyMatch(cut -> cut.cells(text).filter(row -> row.length() >= narrowest).isPresent());
  }

  /** Whether the line is drawn as the first row is, which makes even one of dashes a row. */
  boolean continuesWith(String text) {
    return !isEmpty()
        && text.chars().allMatch(symbol -> firstText.indexOf(symbol) >= 0)
        && ((text.length() == firstText.length() && text.contains("Q"))
            || readings.keySet().stream().anyMatch(cut -> fitting(cut, text).isPresent()));
  }

  /** Takes a row. Returns all rows once they are square, and then {@link #board} reads them. */
  Optional<List<String>> add(String text, long line) {
    Map<RowSplitter, List<String>> fitting = new LinkedHashMap<>();
    for (RowSplitter cut : isEmpty() ? RowSplitter.ALL : readings.keySet()) {
      fitting(cut, text)
          .ifPresent(
              row -> {
                List<String> rows = readings.getOrDefault(cut, new ArrayList<>());
                rows.add(row);
                fitting.put(cut, rows);
              });
    }
    if (isEmpty()) {
      firstText = text;
    }
    if (fitting.isEmpty()) {
      throw misfit(text, line);
    }
    // Equally long rows that start in different places have spaces for cells.
    RowSplitter spaces = new RowSplitter(RowSplitter.Style.CHARACTERS, false);
    if (fitting.containsKey(spaces) && text.startsWith(" ") != firstText.startsWith(" ")) {
      fitting.keySet().retainAll(List.of(spaces));
    }
    readings = fitting;
    lines.add(line);
    if (width(readings) > TextFiles.LARGEST_DRAWN) {
      throw TextFiles.error(
          file,
          line,
          "a drawn board may be at most " + Text.number(TextFiles.LARGEST_DRAWN) + " wide");
    }
    return readings.values().stream()
        .filter(rows -> rows.get(0).length() == rows.size())
        .findFirst();
  }

  private Optional<String> fitting(RowSplitter cut, String text) {
    List<String> earlier = readings.get(cut);
    // Zeros that start every row are empty cells, and not the rows' numbers.
    if (earlier != null
        && cut.numbered()
        && RowSplitter.number(text).equals(RowSplitter.number(firstText))) {
      return Optional.empty();
    }
    return cut.cells(text)
        .filter(row -> earlier == null || row.length() == earlier.get(0).length());
  }

  private BadInputException misfit(String text, long line) {
    int found =
        RowSplitter.ALL.stream()
            .flatMap(cut -> cut.cells(text).stream())
            .findFirst()
            .orElse("")
            .length();
    return TextFiles.error(
        file,
        line,
        "this row is "
            + found
            + " wide, but the board that starts on line "
            + lines.get(0)
            + " is "
            + width(readings)
            + " wide: "
            + Text.quote(text));
  }

  private static int width(Map<RowSplitter, List<String>> readings) {
    return readings.values().iterator().next().get(0).length();
  }

  /** Ends the grid with the rows that {@link #add} gave. */
  WrittenBoard board(List<String> rows, String form) {
    char queen = queen(String.join("", rows), rows.size());
    WrittenBoard board =
        WrittenBoard.ofRows(
            queen == 'Q' || queen == '1' ? form : form + " with " + queen + " for a queen",
            rows.stream().map(row -> columnsOf(row, queen)).toList(),
            lines);
    clear();
    return board;
  }

  static int[] columnsOf(String row, char symbol) {
    return IntStream.range(0, row.length())
        .filter(column -> row.charAt(column) == symbol)
        .toArray();
  }

  /** A Q, or the one symbol that stands n times, or the one that does not look empty. */
  private char queen(String cells, int n) {
    int[] symbols = cells.chars().distinct().toArray();
    if (cells.indexOf('Q') >= 0 || (symbols.length == 1 && n > 1)) {
      return 'Q';
    }
    int[] marks =
        IntStream.of(symbols).filter(symbol -> RowSplitter.EMPTY.indexOf(symbol) < 0).toArray();
    int[] nTimes =
        IntStream.of(symbols)
            .filter(symbol -> columnsOf(cells, (char) symbol).length == n)
            .toArray();
    if (nTimes.length != 1 && marks.length != 1) {
      throw TextFiles.error(
          file,
          lines.get(0),
          "no one symbol marks the queens in the grid that starts with " + Text.quote(firstText));
    }
    return (char) (nTimes.length == 1 ? nTimes[0] : marks[0]);
  }

  /** The error for rows that never became square. */
  BadInputException unfinished() {
    return TextFiles.error(
        file,
        lines.get(0),
        "the board that starts here is "
            + width(readings)
            + " wide but ends after "
            + Text.count(lines.size(), "row")
            + ": "
            + Text.quote(firstText));
  }

  void clear() {
    lines.clear();
    readings = new LinkedHashMap<>();
  }
}
