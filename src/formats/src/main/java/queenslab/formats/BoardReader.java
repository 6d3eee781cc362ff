package queenslab.formats;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.internal.text.Text;

/** Reads boards in whatever form a program or a person wrote them, one at a time. */
public final class BoardReader implements RowScanner.Sink {
  private static final Pattern LABEL =
      Pattern.compile("^(?:\\p{L}[^:=]*+[:=]|#?\\d++[:)]|\\d++\\.(?=\\s))\\s*+");
  private static final String GRID = "grids";
  private static final String MATRIX = "0/1 matrices";
  private static final String LIST = "lists";
  private static final String PAIRS = "pairs";
  private static final String FEN = "FEN";

  /**
   * How to read.
   *
   * @param size n, if it is known
   * @param base what the lists count from, if that should not be worked out
   * @param byColumn whether a list gives each column's row, and not each row's column
   */
  public record Options(OptionalInt size, OptionalInt base, boolean byColumn) {}

  /**
   * How a file was read.
   *
   * @param forms the forms that its boards had
   * @param skipped how many lines were taken as headings, and {@code firstSkipped} an example
   * @param loneNumbers the first few numbers that stood alone, such as a count
   * @param lastHeading the last heading, which may hold a count
   */
  public record Summary(
      List<String> forms,
      long skipped,
      String firstSkipped,
      List<String> loneNumbers,
      String lastHeading) {}

  private final String file;
  private final Options options;
  private final Consumer<WrittenBoard> consumer;
  private final NumberedBoards numbered;
  private final Set<String> forms = new LinkedHashSet<>();
  private final List<String> loneNumbers = new ArrayList<>();
  private final List<GridRow> rows = new ArrayList<>();
  private final List<Long> rowLines = new ArrayList<>();
  private final List<List<Integer>> pairs = new ArrayList<>();
  private String firstRowText = "";
  private String firstSkipped = "";
  private String lastHeading = "";
  private long skipped;
  private long line;

  private BoardReader(String file, Options options, Consumer<WrittenBoard> consumer) {
    this.file = file;
    this.options = options;
    this.consumer = consumer;
    numbered = new NumberedBoards(file, options, consumer);
  }

  public static Summary read(
      String file, InputStream in, Options options, Consumer<WrittenBoard> consumer) {
    BoardReader reader = new BoardReader(file, options, consumer);
    try {
      new RowScanner(file, TextFiles.decode(in), reader).scan();
    } catch (IOException e) {
      throw new BadInputException(file + ": " + TextFiles.cause(e));
    }
    reader.endOfList();
    reader.requireNoBoardUnderWay();
    reader.numbered.finish();
    return new Summary(
        reader.forms.stream().map(reader::describe).toList(),
        reader.skipped,
        reader.firstSkipped,
        reader.loneNumbers,
        reader.lastHeading);
  }

  private String describe(String form) {
    return switch (form) {
      case LIST ->
          (options.byColumn() ? "lists of each column's row, " : "lists of each row's column, ")
              + numbered.describeBase();
      case PAIRS ->
          (options.byColumn() ? "(column, row) pairs, " : "(row, column) pairs, ")
              + numbered.describeBase();
      default -> form;
    };
  }

  @Override
  public void piece(String text, long at, int depth) {
    line = at;
    if (text.chars().allMatch(symbol -> symbol <= ' ' || symbol == ',' || symbol == ';')
        || data(text, depth)) {
      return;
    }
    Matcher label = LABEL.matcher(text);
    boolean labelled = label.find();
    String rest = labelled ? text.substring(label.end()) : text;
    if (labelled
        && LineShape.numbers(rest).size() != 1
        && !rest.isEmpty()
        && !GridRow.isRule(rest)
        && data(rest, depth)) {
      return;
    }
    boolean comment = text.startsWith("%") || text.startsWith("#") || text.startsWith("//");
    if (!comment && (depth > 0 || LineShape.looksLikeData(rest, labelled))) {
      throw error(
          Text.quote(text)
              + " is neither a row of a board, a list of whole numbers, nor a heading");
    }
    if (!comment && !rows.isEmpty()) {
      throw error(
          Text.quote(text) + " interrupts the board that starts on line " + rowLines.get(0));
    }
    lastHeading = comment ? lastHeading : text;
    skip(text);
  }

  private void skip(String text) {
    if (skipped++ == 0) {
      firstSkipped = "line " + line + ": " + Text.quote(text);
    }
  }

  /** Takes the text if it is part of a board, or a rule between boards. */
  private boolean data(String text, int depth) {
    List<Integer> numbers = LineShape.numbers(text);
    if (!numbers.isEmpty()) {
      numbers(numbers, text, depth);
      return true;
    }
    if (GridRow.isFen(text)) {
      fen(text);
      return true;
    }
    Optional<GridRow> row = GridRow.parse(text);
    // A line of dashes is a row only inside a board that is drawn with dashes.
    boolean rule =
        GridRow.isRule(text)
            && !(row.isPresent()
                && !rows.isEmpty()
                && row.get().width() == rows.get(0).width()
                && text.chars().allMatch(symbol -> firstRowText.indexOf(symbol) >= 0));
    if (!rule) {
      row.ifPresent(cells -> gridRow(GRID, cells, text));
    }
    return rule || row.isPresent();
  }

  private void numbers(List<Integer> numbers, String text, int depth) {
    int size = options.size().orElse(0);
    boolean bits =
        !forms.contains(LIST) && numbers.stream().allMatch(number -> number == 0 || number == 1);
    if (numbers.size() == 1
        && text.matches("[01]{4,}")
        && (!rows.isEmpty() || text.startsWith("0") || text.matches("10*"))) {
      gridRow(MATRIX, new GridRow(text.replace('0', '.').replace('1', 'Q')), text);
    } else if (numbers.size() == 1 && !(bits && size <= 1 && depth > 0)) {
      if (loneNumbers.size() < 10) {
        loneNumbers.add(text);
      }
      skip(text);
    } else if (numbers.size() == 2 && depth > 1 && size != 2) {
      pairs.add(numbers);
      if (pairs.size() > Puzzle.LARGEST_SIZE) {
        throw error("one board has more than " + Text.count(Puzzle.LARGEST_SIZE, "queen"));
      }
    } else if (bits && numbers.size() > 2) {
      gridRow(
          MATRIX,
          new GridRow(numbers.stream().map(bit -> bit == 1 ? "Q" : ".").collect(joining())),
          text);
    } else {
      requireNoBoardUnderWay();
      forms.add(LIST);
      numbered.add(line, List.of(), numbers);
    }
  }

  @Override
  public void endOfList() {
    if (!pairs.isEmpty()) {
      forms.add(PAIRS);
      numbered.add(
          line,
          pairs.stream().map(pair -> pair.get(0)).toList(),
          pairs.stream().map(pair -> pair.get(1)).toList());
      pairs.clear();
    }
    requireNoBoardUnderWay();
  }

  private void fen(String text) {
    requireNoBoardUnderWay();
    List<GridRow> ranks;
    try {
      ranks = GridRow.parseFen(text);
    } catch (BadInputException e) {
      throw error(String.valueOf(e.getMessage()));
    }
    ranks.forEach(rank -> gridRow(FEN, rank, text));
  }

  private void gridRow(String form, GridRow row, String text) {
    forms.add(form);
    if (rows.isEmpty()) {
      firstRowText = text;
    } else if (row.width() != rows.get(0).width()) {
      throw error(
          "this row is "
              + row.width()
              + " wide, but the board that starts on line "
              + rowLines.get(0)
              + " is "
              + rows.get(0).width()
              + " wide");
    }
    if (row.width() > PuzzleFiles.LARGEST_DRAWN) {
      throw error(
          "a drawn board may be at most " + Text.number(PuzzleFiles.LARGEST_DRAWN) + " wide");
    }
    rows.add(row);
    rowLines.add(line);
    if (rows.size() == row.width()) {
      // Beside queens an x is a blocked square. In a board with none, it stands for the queen.
      char queen = rows.stream().anyMatch(cells -> cells.cells().contains("Q")) ? 'Q' : 'x';
      if (queen == 'x' && rows.get(0).cells().contains("x")) {
        forms.add("x for a queen");
      }
      consumer.accept(
          WrittenBoard.ofRows(
              rows.stream().map(cells -> cells.columnsOf(queen)).toList(), rowLines));
      rows.clear();
      rowLines.clear();
    }
  }

  private void requireNoBoardUnderWay() {
    if (!rows.isEmpty()) {
      throw TextFiles.error(
          file,
          rowLines.get(0),
          "the board that starts here is "
              + rows.get(0).width()
              + " wide but ends after "
              + Text.count(rows.size(), "row"));
    }
  }

  private BadInputException error(String cause) {
    return TextFiles.error(file, line, cause);
  }
}
