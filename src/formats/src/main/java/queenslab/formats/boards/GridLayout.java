package queenslab.formats.boards;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.core.Square;
import queenslab.formats.boards.Layout.Offer;

/** Boards that are drawn, as grids or in FEN. */
record GridLayout(RowSplitter cut) implements Layout {
  /** A prompt or a row's name, before a row that has more than one symbol. */
  private static final Pattern LABEL =
      Pattern.compile(
          "^(?:.*[:?=>] ?|.*\\p{Ll}{3}(?:[.!](?=\\s++[^.Q]))?(?: [nN](?!\\p{Ll}))?)(?=.*\\S)(?!"
              + " *+\\.++ *+$)");

  @Override
  public @Nullable Offer read(Line first, Lines lines, int at) {
    String fen = first.text().indexOf('/') < 0 ? first.text() : withoutLabel(first.text());
    if (Fen.matches(fen.strip())) {
      List<String> ranks = Fen.rows(lines.file, first.number(), fen.strip());
      return offer("FEN", new Grid(ranks, List.of(first.number()), 1));
    }
    return Grid.at(ahead -> lines.get(at + ahead), this::cells)
        .filter(grid -> isBoard(grid) && (!cut.numbered() || hasNumbers(grid, lines, at)))
        .map(grid -> offer("grids", grid))
        .orElse(null);
  }

  /** Rows' numbers all differ, and the first cells of rows do not. */
  private static boolean hasNumbers(Grid grid, Lines lines, int at) {
    Stream<Line> rows = IntStream.range(at, at + grid.end()).mapToObj(lines::get);
    return rows.map(row -> RowSplitter.number(row.text())).distinct().count() >= grid.rows().size();
  }

  /** A small grid has a queen or zeros, and a heading is not drawn with the symbols below it. */
  private static boolean isBoard(Grid grid) {
    List<String> rows = grid.rows();
    String below = grid.below();
    long strange = rows.get(0).chars().filter(cell -> below.indexOf(cell) < 0).count();
    return (rows.size() > 3 || below.matches(".*[Q1].*|0++"))
        && strange < (below.contains("Q") ? 1 : 2);
  }

  private String cells(String line) {
    String cells = line.indexOf('=') < 0 ? cut.cells(line) : "";
    return cells.isEmpty() ? cut.cells(withoutLabel(line)) : cells;
  }

  private static String withoutLabel(String line) {
    return line.length() > 1000 ? line : LABEL.matcher(line).replaceFirst("");
  }

  private static @Nullable Offer offer(String form, Grid grid) {
    IntPredicate queen = queen(grid.rows());
    if (queen == null) {
      return null;
    }
    List<Square> queens = Grid.squares(grid.rows(), queen);
    return new Offer(WrittenBoard.of(form, grid.rows().size(), queens, grid.lines()), grid.end());
  }

  /** A Q, or the few cells that differ from the rest, or the symbol that is once in most rows. */
  private static @Nullable IntPredicate queen(List<String> rows) {
    int n = rows.size();
    if (rows.stream().anyMatch(row -> row.contains("Q"))) {
      return cell -> cell == 'Q';
    }
    Map<Integer, Long> counts =
        String.join("", rows).chars().boxed().collect(groupingBy(cell -> cell, counting()));
    int commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    long others = (long) n * n - counts.getOrDefault(commonest, 0L);
    if (n > 2 && others <= (counts.size() == 2 ? 2 * n - 1 : n)) {
      return cell -> cell != commonest;
    }
    List<Integer> marks =
        counts.keySet().stream().filter(cell -> RowSplitter.EMPTY.indexOf(cell) < 0).toList();
    Predicate<Integer> usual =
        mark -> rows.stream().filter(row -> Grid.standsOnce(mark, row)).count() >= n - 1;
    List<Integer> once = marks.stream().filter(usual).toList();
    if (once.size() == 1 && counts.size() <= 5) {
      return once::contains;
    }
    return marks.isEmpty() ? cell -> false : null;
  }
}
