package queenslab.formats.puzzle;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;
import queenslab.formats.boards.Fen;
import queenslab.formats.boards.Grid;
import queenslab.formats.boards.Line;
import queenslab.formats.boards.RowSplitter;

/** Reads a puzzle that is one {@link Grid} or FEN position, with any titles and comments. */
final class DrawnPuzzle {
  private static final String BLOCKED = "xX#";
  private static final String CELLS = "Q" + BLOCKED + RowSplitter.EMPTY.replace("0", "");
  private static final Pattern COMMENT =
      Pattern.compile("(?<!\\S)#++(?=[-.\\s_·QqXx]*+[^#])(?!N/A|[A-Z/0]++[!?])");

  private static final Pattern BARE_ROW = Pattern.compile("[-._·QxX# ]++");
  private static final Pattern GAP = Pattern.compile("^[,;\\t]|[,;\\t|] *+[,;\\t|]|[Qx] {3}[Qx]");

  /** What no title has: a row's dots, a list of numbers, a given, or no letter at all. */
  private static final Pattern DATA =
      Pattern.compile(
          "^(?:[^._]*+[._]){3}|\\d[,;\\s]++\\d++[,;\\s]++\\d|\\b(?:block|board)\\s*+\\(\\s*+\\d"
              + "|=\\s*+\\[|^\\P{L}*+$");

  /** Spaces are no cells here, because editors drop them from the ends of lines. */
  private static final List<RowSplitter> CUTS =
      RowSplitter.ALL.stream()
          .filter(cut -> cut.style() != RowSplitter.Style.CHARACTERS)
          .filter(cut -> cut.style() != RowSplitter.Style.WORDS)
          .toList();

  private final String file;
  private final List<Line> lines = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private int firstRow = -1;
  private int lastRow = -1;
  private @Nullable Line titleBelow;

  DrawnPuzzle(String file) {
    this.file = file;
  }

  /** Looks only for rows of bare cells, which is far quicker than reading the file. */
  static void requireSmall(String file, String text) {
    int number = 0;
    int rows = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next();
      number++;
      if (BARE_ROW.matcher(line).matches() && !Grid.isRule(line)) {
        int width = line.replace(" ", "").length();
        TextFiles.requireDrawable(file, number, Math.max(width, ++rows));
      }
    }
  }

  static boolean isPlainlyDrawn(String line) {
    return Fen.matches(line.strip())
        || (line.strip().length() > 1 && !Grid.isRule(line) && isRow(line));
  }

  private static boolean isRow(String line) {
    return CUTS.stream().anyMatch(cut -> !cells(cut, line).isEmpty());
  }

  private static String cells(RowSplitter cut, String line) {
    String row = cut.cells(line.replaceFirst("^(\\s*+\\d++):", "$1"));
    // Where only pieces are written, the gaps between them are the open squares.
    boolean gapsLost = row.matches("[QxX#]++") && GAP.matcher(line).find();
    return !gapsLost && row.chars().allMatch(cell -> CELLS.indexOf(cell) >= 0) ? row : "";
  }

  PuzzleFiles.Reading read(String text) {
    int number = 0;
    for (String line : text.lines().toList()) {
      sort(++number, line);
    }
    if (lines.isEmpty() && notes.isEmpty()) {
      throw new BadInputException(file + ": the file has no puzzle in it");
    } else if (lines.isEmpty()) {
      String formats = ".param, .dzn, ASP facts, FEN and a grid of Q, x and dots";
      throw TextFiles.error(file, 1, "no puzzle found. The formats are %s", formats);
    }
    List<String> rows =
        CUTS.stream().flatMap(cut -> grid(cut).stream()).findFirst().orElseThrow(this::misfit);
    List<Square> queens = Grid.squares(rows, cell -> cell == 'Q');
    List<Square> blocked = Grid.squares(rows, cell -> BLOCKED.indexOf(cell) >= 0);
    return new PuzzleFiles.Reading(new Puzzle(rows.size(), queens, blocked), notes);
  }

  private void sort(int number, String whole) {
    // A # is a blocked square in a row, and anywhere else it starts a comment.
    int hash = Grid.isRule(whole) || isRow(whole) ? -1 : commentStart(whole);
    String text = hash < 0 ? whole : whole.substring(0, hash);
    Line line = Line.of(number, "", text);
    if (text.isBlank() && !text.contains("\t")) {
      return;
    }
    if (Fen.matches(text.strip())) {
      Fen.rows(file, number, text.strip()).forEach(rank -> add(Line.of(number, "", rank)));
    } else if (Grid.isRule(text) || isRow(text)) {
      add(line);
    } else if (line.countsUp() || !DATA.matcher(text.strip().replace("...", "")).find()) {
      notes.add(file + ", line " + number + ": read as a title: " + line.quoted());
      titleBelow = titleBelow == null && firstRow >= 0 ? line : titleBelow;
    } else {
      throw notARow(line);
    }
  }

  /** A # that starts the line, or else the first that something other than a cell follows. */
  private static int commentStart(String line) {
    return line.strip().startsWith("#")
        ? 0
        : COMMENT.matcher(line).results().mapToInt(MatchResult::start).findFirst().orElse(-1);
  }

  private void add(Line line) {
    if (!Grid.isRule(line.text())) {
      if (titleBelow != null) {
        throw notARow(titleBelow);
      }
      firstRow = firstRow < 0 ? lines.size() : firstRow;
      lastRow = lines.size();
    }
    lines.add(line);
  }

  private BadInputException notARow(Line line) {
    String cause = "%s is not a row of Q (queen), x or # (blocked) and . (open)";
    return TextFiles.error(file, line.number(), cause, line.quoted());
  }

  private IntFunction<@Nullable Line> from(int start) {
    return ahead -> start + ahead < lines.size() ? lines.get(start + ahead) : null;
  }

  /** The grid that has every row. Rules may be empty rows, if none is then left over. */
  private Optional<List<String>> grid(RowSplitter cut) {
    long sure = lines.stream().filter(line -> !Grid.isRule(line.text())).count();
    for (int start = firstRow < 0 ? lines.size() - 1 : firstRow;
        start >= 0 && firstRow - start < TextFiles.LARGEST_DRAWN;
        start--) {
      Grid grid = Grid.at(from(start), line -> cells(cut, line)).orElse(null);
      if (grid == null || start + grid.end() <= lastRow) {
        continue;
      }
      int n = grid.rows().size();
      if (n == sure
          || n == lines.stream().filter(line -> isLike(cells(cut, line.text()), grid)).count()) {
        return Optional.of(grid.rows());
      }
    }
    return Optional.empty();
  }

  private static boolean isLike(String row, Grid grid) {
    String symbols = String.join("", grid.rows());
    return row.length() == grid.rows().size()
        && row.chars().allMatch(cell -> symbols.indexOf(cell) >= 0);
  }

  /** Names the first line at which the drawing stops being square. */
  private BadInputException misfit() {
    Line first = lines.get(Math.max(0, firstRow));
    RowSplitter cut =
        CUTS.stream()
            .filter(any -> cells(any, first.text()).length() > 1)
            .findFirst()
            .orElseThrow(() -> notARow(first));
    int n = cells(cut, first.text()).length();
    TextFiles.requireDrawable(file, first.number(), n);
    int count = 0;
    for (Line line : lines) {
      boolean fits = cells(cut, line.text()).length() == n;
      if (fits && ++count > n) {
        return TextFiles.error(
            file, line.number(), "the board is %d wide, so it ends before this row", n);
      } else if (!fits && !Grid.isRule(line.text())) {
        String cause = "this row is not %d squares wide, as line %d is";
        return TextFiles.error(file, line.number(), cause, n, first.number());
      }
    }
    String rows = Text.count(Math.min(count, n - 1), "row");
    long last = lines.get(lines.size() - 1).number();
    return TextFiles.error(file, last, "the board is %d wide but ends after %s", n, rows);
  }
}
