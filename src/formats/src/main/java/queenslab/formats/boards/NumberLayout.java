package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.formats.boards.Layout.Offer;

/** Boards that are written as numbers, all on one line or with a line for each queen. */
record NumberLayout(Kind kind, int base, BoardReader.Options options) implements Layout {
  private static final Pattern CHESS = Pattern.compile("(?<![\\p{L}\\d])q?([a-z])(\\d\\d?)(?!\\w)");
  private static final Pattern DIGITS = Pattern.compile("(?:.*[:=])?\\s*+(\\d{4,10}+)\\s*+");
  private static final Pattern ONE_SQUARE =
      Pattern.compile("(?:.*[:?=>])?[\\[|'\"\\s]*?(?:[\\[(] ?[01],? ?[\\])]|Q)[\\]|'\"\\s,;]*+");

  /** What the numbers are. */
  enum Kind {
    LIST,
    /** A list after the board's own number. */
    SERIAL,
    PAIRS,
    CHESS_SQUARES,
    VALUE_PER_LINE
  }

  @Override
  public @Nullable Offer read(Line first, Lines lines, int at) {
    if (kind == Kind.LIST || kind == Kind.SERIAL) {
      int[] values = kind == Kind.LIST ? list(first, lines) : afterSerial(first, lines.get(at + 1));
      List<Square> queens =
          IntStream.range(0, values.length).mapToObj(row -> new Square(row, values[row])).toList();
      return queens.isEmpty() ? null : offer(queens, first, 1);
    }
    List<Square> queens = new ArrayList<>(queens(first));
    boolean oneLine = queens.size() != 1;
    Set<Integer> rows = new HashSet<>();
    while (!oneLine && queens.size() < Puzzle.LARGEST_SIZE) {
      rows.add(queens.get(queens.size() - 1).row());
      Line line = lines.get(at + queens.size());
      List<Square> next = line == null ? List.of() : queens(line);
      // The first line may have a prompt before it.
      if (line == null
          || next.size() != 1
          || !first.shape().endsWith(line.shape())
          || startsAnother(queens, next.get(0), rows)) {
        break;
      }
      queens.add(next.get(0));
    }
    int least = kind == Kind.VALUE_PER_LINE ? 4 : Math.min(4, options.size().orElse(4));
    if (queens.size() < 4 && queens.size() != least) {
      return null;
    }
    Offer offer = offer(queens, first, oneLine ? 1 : queens.size());
    boolean longer = offer.board().valid() && queens.size() > first.values()[0];
    return !longer && isSize(first, lines, at) ? null : offer;
  }

  private int[] list(Line line, Lines lines) {
    int[] run = line.run(1);
    int n = options.size().orElse(line.number() < 3 && lines.get(3) == null ? 1 : 3);
    boolean small = run.length > 1 && run.length == options.size().orElse(3);
    if (run.length > 3 || (small && line.gaps().get(0).isEmpty())) {
      String between = line.gaps().get(line.gaps().size() / 2);
      return between.chars().anyMatch(Character::isLetter) ? new int[0] : run;
    }
    if (n == 1 && line.text().length() < 80 && ONE_SQUARE.matcher(line.text()).matches()) {
      return new int[] {base};
    }
    // Digits with nothing between them. A count or a time hardly ever has each column once.
    Matcher digits = DIGITS.matcher(run.length > 0 ? line.text() : "");
    int[] values =
        digits.matches() ? digits.group(1).chars().map(digit -> digit - '0').toArray() : new int[0];
    IntStream columns = IntStream.of(values).filter(at -> at >= base && at < base + values.length);
    return columns.distinct().count() == values.length ? values : new int[0];
  }

  /** No board's number is greater than its line's, or the same as the next one's. */
  private static int[] afterSerial(Line line, @Nullable Line next) {
    int[] run = line.run(1);
    int[] below = next == null ? new int[0] : next.run(1);
    return run.length > 4
            && run[0] <= line.number()
            && (below.length != run.length || below[0] != run[0])
        ? Arrays.copyOfRange(run, 1, run.length)
        : new int[0];
  }

  /** A line's queens. A value on its own stands for both the row and the column until later. */
  private List<Square> queens(Line line) {
    int[] values = line.values();
    if (kind == Kind.CHESS_SQUARES) {
      String text = values.length == 0 ? "" : line.text().toLowerCase(Locale.ROOT);
      return CHESS.matcher(text).results().map(this::chessSquare).toList();
    }
    if (kind == Kind.VALUE_PER_LINE) {
      return values.length == 1 ? List.of(new Square(values[0], values[0])) : List.of();
    }
    // On a line of its own, a pair may follow the queen's number.
    int[] run = values.length == 3 ? Arrays.copyOfRange(values, 1, 3) : line.run(2);
    return IntStream.range(0, run.length / 2)
        .mapToObj(at -> new Square(run[2 * at], run[2 * at + 1]))
        .toList();
  }

  private Square chessSquare(MatchResult name) {
    return new Square(Integer.parseInt(name.group(2)), name.group(1).charAt(0) - 'a' + base);
  }

  /** A row that comes again starts another board, unless it is the columns that count up. */
  private boolean startsAnother(List<Square> queens, Square next, Set<Integer> rows) {
    int size = queens.size();
    if (kind != Kind.VALUE_PER_LINE) {
      return rows.contains(next.row())
          && IntStream.range(0, size)
              .anyMatch(at -> queens.get(at).column() != next.column() - size + at);
    }
    int n = options.size().orElse(0);
    return (size >= n && rows.contains(next.row()))
        || (size == n && rows.stream().allMatch(row -> row <= n));
  }

  /** Whether the first line only says n, with n queens after it. */
  private boolean isSize(Line first, Lines lines, int at) {
    int n = first.values()[0];
    if (first.number() > 1
        || n < 4
        || n > Puzzle.LARGEST_SIZE
        || IntStream.of(first.values()).anyMatch(value -> value != n)) {
      return false;
    }
    Line after = lines.get(at + n + 1);
    Line last = lines.get(at + n);
    return last != null && !queens(last).isEmpty() && (after == null || queens(after).isEmpty());
  }

  private Offer offer(List<Square> written, Line first, int length) {
    int n = written.size();
    // Rows that are all there only give an order, whatever they count from. Ranks count upwards.
    int top = written.stream().anyMatch(queen -> queen.row() == 0) ? 0 : 1;
    boolean chess = kind == Kind.CHESS_SQUARES;
    boolean unset = n > 1 && written.get(0).column() <= 0;
    List<Square> queens = new ArrayList<>(n);
    for (Square queen : written) {
      int given = kind == Kind.VALUE_PER_LINE ? queens.size() : queen.row() - top;
      int row = chess ? n - 1 - given : given;
      int column = queen.column() - base;
      queens.add(options.byColumn() && !chess ? new Square(column, row) : new Square(row, column));
      unset &= queen.column() == written.get(0).column();
    }
    List<Long> line = List.of(first.number());
    return new Offer(WrittenBoard.of(form(), n, unset ? List.of() : queens, line), length);
  }

  private String form() {
    String lists = options.byColumn() ? "lists of each column's row" : "lists of each row's column";
    return switch (kind) {
          case LIST -> lists;
          case SERIAL -> "numbered " + lists;
          case PAIRS -> options.byColumn() ? "(column, row) pairs" : "(row, column) pairs";
          case CHESS_SQUARES -> "chess squares";
          case VALUE_PER_LINE -> "one value a line";
        }
        + (kind == Kind.CHESS_SQUARES ? "" : ", counted from " + base);
  }
}
