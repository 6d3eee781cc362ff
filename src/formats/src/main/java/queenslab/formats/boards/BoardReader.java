package queenslab.formats.boards;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/**
 * Reads boards in whatever form a program or a person wrote them, one at a time. A board is a
 * {@link Grid}, or n values or squares after any label. Every other line is a rule, a comment, a
 * heading or an error.
 */
public final class BoardReader implements RowScanner.Sink {
  private static final int MOST_LABELS = 5;

  /** A label ends at a colon or the like, after a line's number, or after the last word. */
  private static final Pattern LABEL_END =
      Pattern.compile("[:=?>]++|^\\s*+#?\\d++[.)](?=\\s)|\\p{L}{2}[.!]?(?=\\s[^\\p{L}&&[^Qq]]*+$)");

  private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}(?:,\\d{3})++");

  /**
   * How to read.
   *
   * @param size n, if it is known
   * @param base what the lists count from, if that should not be worked out
   * @param byColumn whether a list gives each column's row, and not each row's column
   */
  public record Options(OptionalInt size, OptionalInt base, boolean byColumn) {}

  private final String file;
  private final Consumer<WrittenBoard> consumer;
  private final NumberedBoards lists;
  private final NumberedBoards pairs;
  private final Grid grid;
  private final NonBoardText headings = new NonBoardText();
  private SquareLines squares = new SquareLines();

  /** Lines of numbers that are lists, unless they turn out to be a matrix or its column numbers. */
  private final List<Held> held = new ArrayList<>();

  private @Nullable Held columnNumbers;
  private boolean hasLists;
  private boolean justDrawn;
  private int size;
  private long line;

  private record Held(long line, List<Integer> values) {}

  private BoardReader(String file, Options options, Consumer<WrittenBoard> consumer) {
    this.file = file;
    this.consumer = consumer;
    size = options.size().orElse(0);
    grid = new Grid(file);
    String listed = options.byColumn() ? "each column's row" : "each row's column";
    String paired = options.byColumn() ? "(column, row)" : "(row, column)";
    lists = new NumberedBoards(file, "lists of " + listed, options, this::found);
    pairs = new NumberedBoards(file, paired + " pairs", options, this::found);
  }

  /** Hands over each board, and returns the rest of the text. */
  public static NonBoardText read(
      String file, InputStream in, Options options, Consumer<WrittenBoard> consumer) {
    try {
      return read(file, TextFiles.decode(in), options, consumer);
    } catch (IOException e) {
      throw new BadInputException(file + ": " + TextFiles.cause(e));
    }
  }

  /** The same for text that has been decoded. */
  public static NonBoardText read(
      String file, Reader text, Options options, Consumer<WrittenBoard> consumer)
      throws IOException {
    BoardReader reader = new BoardReader(file, options, consumer);
    new RowScanner(file, text, reader).scan();
    reader.endOfList();
    reader.lists.finish();
    reader.pairs.finish();
    return reader.headings;
  }

  private void found(WrittenBoard board) {
    size = size == 0 ? board.board().size() : size;
    headings.boardFollows();
    consumer.accept(board);
  }

  @Override
  public void piece(String whole, long at, int depth) {
    line = at;
    String text = whole.strip();
    if (held.isEmpty() && !whole.isEmpty() && grid.continuesWith(whole)) {
      row(whole, "grids");
    } else if (text.chars().allMatch(symbol -> " \t,;\"".indexOf(symbol) >= 0)
        || RowSplitter.isRule(text)) {
      if (grid.isEmpty()) {
        endSquares();
        justDrawn &= !text.isEmpty();
      }
    } else if (!data(whole, depth, false)) {
      if (CountParser.isComment(text)) {
        headings.add(text, line);
      } else if (!labelledData(whole, depth)) {
        prose(text, depth);
      }
    }
  }

  private boolean labelledData(String text, int depth) {
    return LABEL_END
        .matcher(text)
        .results()
        .limit(MOST_LABELS)
        .anyMatch(end -> data(text.substring(end.end()), depth, true));
  }

  /** Takes the text if it is a board or a row of one. A label's text is too short to be either. */
  private boolean data(String whole, int depth, boolean labelled) {
    String text = whole.strip();
    Numbers numbers = Numbers.in(text);
    if (Fen.matches(text) && (!labelled || text.contains("Q"))) {
      endOfList();
      Fen.rows(file, line, text).forEach(rank -> row(rank, "FEN"));
    } else if (numbers.isPairs() && (labelled || !CountParser.isComment(text))) {
      endOfList();
      pairs.addSquares(line, numbers.ofPairs(0), numbers.ofPairs(1));
    } else if (numbers.isList()) {
      return list(numbers, text, depth, labelled);
    } else if (isRow(whole, labelled)) {
      row(whole, "grids");
    } else {
      Optional<WrittenBoard> board = ChessSquares.read(file, line, text);
      board.ifPresent(read -> endOfList());
      board.ifPresent(this::found);
      return board.isPresent();
    }
    return true;
  }

  /** A few symbols alone start no grid, unless one is a queen, and neither does an ellipsis. */
  private boolean isRow(String text, boolean labelled) {
    boolean doubtful = labelled || (grid.isEmpty() && !text.contains("Q"));
    return !RowSplitter.isRule(text)
        && !text.strip().equals("...")
        && Grid.isRow(text, doubtful ? 3 : 1);
  }

  private boolean list(Numbers numbers, String text, int depth, boolean labelled) {
    List<Integer> values = numbers.values();
    if (values.size() == 1 && depth > 0 && size <= 1 && !labelled && values.get(0) <= 1) {
      addList(values);
      return true;
    }
    if (values.size() == 1) {
      // Digits with nothing between them. No count has as many digits as its board has rows.
      Numbers digits = Numbers.in(text.matches("\\d{4,}") ? text.replace("", " ") : "");
      boolean board =
          digits.size() > 0
              && (digits.isMatrixRow()
                  ? !grid.isEmpty() || (text.matches("0.*|10*") && !labelled)
                  : digits.size() == size && !labelled);
      return board && list(digits, text, depth, false);
    }
    if (THOUSANDS.matcher(text).matches() || (values.size() == 2 && (size != 2 || labelled))) {
      return false;
    }
    if (numbers.isMatrixRow()
        || (!held.isEmpty() && values.stream().allMatch(value -> value == 1))) {
      held.add(new Held(line, values));
      row(values.stream().map(value -> value == 0 ? "0" : "1").collect(joining()), "0/1 matrices");
    } else if (depth == 0 && values.size() > 2 && Numbers.countUp(values)) {
      endOfList();
      columnNumbers = justDrawn ? null : new Held(line, values);
    } else {
      addList(values);
    }
    return true;
  }

  private void addList(List<Integer> values) {
    hasLists = true;
    endOfList();
    lists.add(line, List.of(), values);
  }

  private void row(String text, String form) {
    endSquares();
    columnNumbers = null;
    justDrawn = false;
    grid.add(text, line)
        .ifPresent(
            rows -> {
              held.clear();
              justDrawn = true;
              found(grid.board(rows, form));
            });
  }

  private void prose(String text, int depth) {
    if (text.matches("=====(?:UNKNOWN|ERROR)=====")) {
      throw error(Text.quote(text) + " means that the solver stopped without an answer");
    }
    Numbers numbers = Numbers.in(text);
    if (SquareLines.isSquare(numbers, text) && !THOUSANDS.matcher(text).matches()) {
      if (!squares.continuesWith(numbers, depth > 1)) {
        endOfList();
      }
      squares.add(numbers, text, line);
      return;
    }
    boolean count = !CountParser.counts(text, line).isEmpty() && !CountParser.isMostlyNumbers(text);
    boolean lone = text.equals("-1") || text.equals("...") || THOUSANDS.matcher(text).matches();
    if (!count && !lone && (!CountParser.isHeading(text) || (depth > 0 && !text.contains(":")))) {
      throw notUnderstood(text, line);
    }
    endOfList();
    justDrawn = false;
    headings.add(text, line);
  }

  @Override
  public void aside(String text, long at) {
    line = at;
    if (text.contains("...") && text.matches("(?s).*more item.*|[.,\\s]++")) {
      throw error(Text.quote(text) + " shows that some boards were left out");
    }
    if (CountParser.isMostlyNumbers(text.replaceAll("\\d++\\.\\.\\d++", ""))
        || Stream.of(text.split("['\"]"))
            .anyMatch(part -> part.contains("Q") && Grid.isRow(part, 3))) {
      throw notUnderstood(text, line);
    }
    if (text.matches("(?s).*\\p{L}.*")) {
      headings.note(text, line);
    }
  }

  /** Ends whatever is under way, because something else has come. */
  @Override
  public void endOfList() {
    endSquares();
    if (columnNumbers != null) {
      lists.add(columnNumbers.line, List.of(), columnNumbers.values);
      columnNumbers = null;
    }
    if (!grid.isEmpty() && (held.isEmpty() || !hasLists)) {
      throw grid.unfinished();
    }
    held.forEach(list -> lists.add(list.line, List.of(), list.values));
    held.clear();
    grid.clear();
  }

  private void endSquares() {
    SquareLines ended = squares;
    int count = ended.rows().size();
    if (count == 0) {
      return;
    }
    squares = new SquareLines();
    if (count > 2 || (Numbers.in(ended.firstText()).isList() && count == size)) {
      pairs.addSquares(ended.firstLine(), ended.rows(), ended.columns());
    } else if (count == 1
        && (CountParser.isHeading(ended.firstText())
            || !CountParser.counts(ended.firstText(), line).isEmpty())) {
      headings.add(ended.firstText(), ended.firstLine());
    } else if (count == 1 && Numbers.in(ended.firstText()).isList()) {
      lists.add(ended.firstLine(), List.of(), Numbers.in(ended.firstText()).values());
    } else {
      throw notUnderstood(ended.firstText(), ended.firstLine());
    }
  }

  private BadInputException notUnderstood(String text, long at) {
    return TextFiles.error(
        file,
        at,
        Text.quote(text) + " is neither a row of a board, a list of whole numbers, nor a heading");
  }

  private BadInputException error(String cause) {
    return TextFiles.error(file, line, cause);
  }
}
