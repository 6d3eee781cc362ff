package queenslab.formats.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;
import queenslab.formats.boards.CountParser;
import queenslab.formats.boards.Fen;
import queenslab.formats.boards.Numbers;
import queenslab.formats.boards.RowSplitter;

/** Reads a puzzle that is drawn, as a grid or in FEN. */
final class Drawing {
  private static final String BLOCKED = "xX#";
  private static final Pattern COMMENT =
      Pattern.compile("(?<!\\S)#++(?=[-.\\s_·QqXx]*+[^#])(?!N/A|[A-Z/0]++[!?])");
  private static final Pattern GIVEN =
      Pattern.compile("\\b(?:block|board)\\s*+\\(\\s*+\\d|=\\s*+\\[");

  /** A doubtful line could be a row with no queen, or else a border, a banner or padding. */
  private record Line(int number, String text, boolean doubtful) {}

  private final String file;
  private final List<Line> lines = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private @Nullable Line titleBelow;

  Drawing(String file) {
    this.file = file;
  }

  static boolean isPlainlyDrawn(String line) {
    return Fen.matches(line.strip())
        || (line.strip().length() > 1 && !isDoubtful(line) && isRow(line));
  }

  private static boolean isDoubtful(String line) {
    return line.matches("[-=+_*~#`:|,;\"\\s\\u2500-\\u257f]++");
  }

  private static boolean isRow(String line) {
    return RowSplitter.ALL.stream().anyMatch(cut -> cells(cut, line).isPresent());
  }

  /** Spaces are no cells here, because editors drop them from the ends of lines. */
  private static Optional<String> cells(RowSplitter cut, String line) {
    return cut.style() == RowSplitter.Style.CHARACTERS || cut.style() == RowSplitter.Style.WORDS
        ? Optional.empty()
        : cut.cells(line)
            .filter(
                row ->
                    row.chars()
                        .allMatch(
                            cell ->
                                cell != '0'
                                    && ("Q" + BLOCKED + RowSplitter.EMPTY).indexOf(cell) >= 0));
  }

  PuzzleFiles.Reading read(String text) {
    int number = 0;
    for (String line : text.lines().toList()) {
      sort(++number, line);
    }
    if (lines.isEmpty()) {
      throw notes.isEmpty()
          ? new BadInputException(file + ": the file has no puzzle in it")
          : TextFiles.error(
              file,
              1,
              "no puzzle found. The formats are .param, .dzn, ASP facts, FEN and a grid of Q, x and"
                  + " dots");
    }
    List<String> rows =
        RowSplitter.ALL.stream()
            .flatMap(cut -> square(cut).stream())
            .findFirst()
            .orElseThrow(this::misshapen);
    if (rows.size() > TextFiles.LARGEST_DRAWN) {
      throw misshapen();
    }
    return new PuzzleFiles.Reading(
        new Puzzle(rows.size(), squares(rows, "Q"), squares(rows, BLOCKED)), notes);
  }

  private void sort(int number, String whole) {
    // A # is a blocked square in a row, and anywhere else it starts a comment.
    boolean drawn = isDoubtful(whole) || isRow(whole);
    int hash = drawn ? -1 : commentStart(whole);
    String text = hash < 0 ? whole : whole.substring(0, hash);
    if (text.isBlank() && !text.contains("\t")) {
      return;
    }
    if (Fen.matches(text.strip())) {
      Fen.rows(file, number, text.strip()).forEach(rank -> add(new Line(number, rank, false)));
    } else if (isDoubtful(text) || isRow(text)) {
      add(new Line(number, text, isDoubtful(text)));
    } else if (isTitle(text.strip())) {
      notes.add(file + ", line " + number + ": read as a title: " + Text.quote(text.strip()));
      boolean below = titleBelow == null && lines.stream().anyMatch(line -> !line.doubtful);
      titleBelow = below ? new Line(number, text, false) : titleBelow;
    } else {
      throw notARow(new Line(number, text, false));
    }
  }

  /**
   * A # that starts the line, or else the first that something other than a cell follows, or -1.
   */
  private static int commentStart(String line) {
    return line.strip().startsWith("#")
        ? 0
        : COMMENT.matcher(line).results().mapToInt(MatchResult::start).findFirst().orElse(-1);
  }

  private static boolean isTitle(String text) {
    Numbers numbers = Numbers.in(text);
    return numbers.isList()
        ? numbers.size() > 1 && Numbers.countUp(numbers.values())
        : CountParser.isHeading(text)
            && !text.replace("...", "").matches("(?:[^._]*+[._]){3}.*")
            && !GIVEN.matcher(text).find();
  }

  private void add(Line line) {
    if (titleBelow != null && !line.doubtful) {
      throw notARow(titleBelow);
    }
    lines.add(line);
  }

  private BadInputException notARow(Line line) {
    return TextFiles.error(
        file,
        line.number,
        Text.quote(line.text.strip())
            + " is not a row of Q (queen), x or # (blocked) and . (open)");
  }

  /** The rows, if they are square when cut in this way. Doubtful lines count if they are needed. */
  private Optional<List<String>> square(RowSplitter cut) {
    List<String> sure = rows(cut, lines.stream().filter(line -> !line.doubtful).toList());
    if (sure.contains("")) {
      return Optional.empty();
    }
    if (isSquare(sure)) {
      return Optional.of(sure);
    }
    String used = String.join("", sure);
    String open =
        RowSplitter.EMPTY
            .chars()
            .filter(symbol -> used.indexOf(symbol) >= 0)
            .mapToObj(Character::toString)
            .reduce("", String::concat);
    int width = sure.isEmpty() ? 0 : sure.get(0).length();
    List<String> all = new ArrayList<>();
    for (Line line : lines) {
      String row = cells(cut, line.text).orElse("");
      boolean alike =
          width == 0
              || (row.length() == width
                  && (open.isEmpty()
                      || row.chars().allMatch(cell -> (open + "#").indexOf(cell) >= 0)));
      if (!line.doubtful || (alike && !row.isEmpty())) {
        all.add(row);
      }
    }
    return Optional.of(all).filter(Drawing::isSquare);
  }

  private static List<String> rows(RowSplitter cut, List<Line> some) {
    return some.stream().map(line -> cells(cut, line.text).orElse("")).toList();
  }

  private static boolean isSquare(List<String> rows) {
    return !rows.isEmpty() && rows.stream().allMatch(row -> row.length() == rows.size());
  }

  /** Names the first line at which the drawing stops being square. */
  private BadInputException misshapen() {
    List<Line> sure = lines.stream().filter(line -> !line.doubtful).toList();
    Line first = sure.isEmpty() ? lines.get(0) : sure.get(0);
    RowSplitter cut =
        RowSplitter.ALL.stream()
            .filter(any -> cells(any, first.text).isPresent())
            .findFirst()
            .orElseThrow(() -> notARow(first));
    int n = cells(cut, first.text).orElseThrow().length();
    if (n > TextFiles.LARGEST_DRAWN) {
      return TextFiles.error(
          file,
          first.number,
          "a drawn board may be at most " + Text.number(TextFiles.LARGEST_DRAWN) + " wide");
    }
    int count = 0;
    Line last = first;
    for (Line line : lines) {
      boolean fits = cells(cut, line.text).orElse("").length() == n;
      if (!fits && !line.doubtful) {
        return TextFiles.error(
            file,
            line.number,
            "this row is not " + n + " squares wide, as line " + first.number + " is");
      }
      if (fits && ++count > n) {
        return TextFiles.error(
            file, line.number, "the board is " + n + " wide, so it ends before this row");
      }
      last = fits ? line : last;
    }
    return TextFiles.error(
        file,
        last.number,
        "the board is "
            + n
            + " wide but ends after "
            + Text.count(count < n ? count : sure.size(), "row"));
  }

  private static List<Square> squares(List<String> rows, String symbols) {
    List<Square> squares = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.size(); column++) {
        if (symbols.indexOf(rows.get(row).charAt(column)) >= 0) {
          squares.add(new Square(row, column));
        }
      }
    }
    return squares;
  }
}
