package queenslab.formats.export;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.text.Text;

/** Writes a puzzle for other solvers. Either form has exactly one solution for each board. */
public final class Exporter {
  private static final int MOST_FREE_ROWS = 200;
  private static final int MOST_ROWS = 5000;

  private Exporter() {}

  public static void miniZinc(Puzzle puzzle, Appendable out) throws IOException {
    OpenSquares squares = checked(puzzle);
    out.append("% N-Queens. queen[row] is the column of that row's queen, counted from 1.\n");
    out.append("include \"alldifferent.mzn\";\n\nint: n = " + puzzle.size() + ";\n");
    out.append("array[1..n] of var 1..n: queen;\n\n");
    for (Square placed : puzzle.queens()) {
      out.append("constraint queen[" + (placed.row() + 1) + "] = " + (placed.column() + 1) + ";\n");
    }
    Optional<String> contradiction = squares.contradiction();
    if (contradiction.isPresent()) {
      out.append("constraint false; % " + contradiction.get() + "\n");
    } else if (puzzle.hasGivens()) {
      for (int row : squares.freeRows()) {
        Stream<String> open = IntStream.of(squares.columns(row)).mapToObj(at -> "" + (at + 1));
        out.append(open.collect(joining(", ", "constraint queen[" + (row + 1) + "] in {", "};\n")));
      }
    }
    out.append(
        """
        constraint alldifferent(queen);
        constraint alldifferent([queen[row] + row | row in 1..n]);
        constraint alldifferent([queen[row] - row | row in 1..n]);

        solve :: int_search(queen, first_fail, indomain_min) satisfy;
        output ["\\(queen)\\n"];
        """);
  }

  /**
   * One variable for each open square and no others, so that a model counter gets the right count.
   */
  public static void dimacs(Puzzle puzzle, Appendable out) throws IOException {
    OpenSquares squares = checked(puzzle);
    int n = puzzle.size();
    out.append("c N-Queens, n = " + n);
    out.append(". Each 'square' line gives a variable, its row and its column, from 1.\n");
    Optional<String> contradiction = squares.contradiction();
    if (contradiction.isPresent()) {
      out.append("c No solution: " + contradiction.get() + ".\np cnf 1 2\n1 0\n-1 0\n");
      return;
    }
    // Rows, columns, rising diagonals and falling diagonals.
    List<List<Integer>> lines =
        Stream.<List<Integer>>generate(ArrayList::new).limit(6L * n).toList();
    int variables = 0;
    for (int row = 0; row < n; row++) {
      for (int column : squares.columns(row)) {
        variables++;
        out.append("c square " + variables + " " + (row + 1) + " " + (column + 1) + "\n");
        for (int line : new int[] {row, n + column, 2 * n + row + column, 5 * n + row - column}) {
          lines.get(line).add(variables);
        }
      }
    }
    long clauses =
        2L * n + lines.stream().mapToLong(line -> line.size() * (line.size() - 1L) / 2).sum();
    out.append("p cnf " + variables + " " + clauses + "\n");
    for (List<Integer> line : lines.subList(0, 2 * n)) {
      out.append(line.stream().map(variable -> variable + " ").collect(joining())).append("0\n");
    }
    for (List<Integer> line : lines) {
      for (int a = 0; a < line.size(); a++) {
        for (int b = a + 1; b < line.size(); b++) {
          out.append("-" + line.get(a) + " -" + line.get(b) + " 0\n");
        }
      }
    }
  }

  private static OpenSquares checked(Puzzle puzzle) {
    if (puzzle.size() > MOST_ROWS || puzzle.size() - puzzle.queens().size() > MOST_FREE_ROWS) {
      String cause = "export takes at most %s free rows, on a board of at most %s rows";
      throw new BadInputException(cause.formatted(MOST_FREE_ROWS, Text.number(MOST_ROWS)));
    }
    return OpenSquares.of(puzzle);
  }
}
