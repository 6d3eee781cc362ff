package queenslab.coursework.minizinc;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.compare.results.Json;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.text.Text;

/**
 * What MiniZinc printed in its JSON mode, and the boards in it.
 *
 * @param solutions for each, an object with the value of every variable
 * @param exhausted whether MiniZinc says that there are no more. UNKNOWN does not say so.
 */
record MiniZincOutput(
    List<JsonNode> solutions, boolean exhausted, Map<String, String> statistics, Duration wall) {
  private static final String STATISTIC = "%%%mzn-stat: ";
  private static final int NO_QUEEN = -1;
  private static final int SEVERAL_QUEENS = -2;

  static MiniZincOutput read(String text, Duration wall) {
    List<JsonNode> solutions = new ArrayList<>();
    Map<String, String> statistics = new HashMap<>();
    StringBuilder solution = new StringBuilder();
    boolean exhausted = false;
    for (String line : text.lines().toList()) {
      if (line.startsWith(STATISTIC) && line.contains("=")) {
        int equals = line.indexOf('=');
        statistics.put(line.substring(STATISTIC.length(), equals), line.substring(equals + 1));
      } else if (line.equals("----------")) {
        solutions.add(Json.read(solution.substring(solution.indexOf("{")), JsonNode.class));
        solution.setLength(0);
      } else if (line.equals("=====ERROR=====")) {
        throw new ProgramFailure("MiniZinc's solver ended with an error");
      } else if (line.equals("==========") || line.equals("=====UNSATISFIABLE=====")) {
        exhausted = true;
      } else if (!line.startsWith("%")) {
        solution.append(line);
      }
    }
    return new MiniZincOutput(solutions, exhausted, statistics, wall);
  }

  Map<String, Long> counters() {
    Map<String, Long> counters = new HashMap<>();
    for (String name : List.of(SearchContext.FAILURES, SearchContext.NODES)) {
      Optional.ofNullable(statistics.get(name))
          .ifPresent(value -> counters.put(name, Long.parseLong(value)));
    }
    return counters;
  }

  Duration build() {
    return seconds("flatTime").orElse(Duration.ZERO);
  }

  Duration search() {
    return seconds("solveTime").orElse(wall.minus(build()));
  }

  private Optional<Duration> seconds(String name) {
    return Optional.ofNullable(statistics.get(name))
        .map(value -> Duration.ofNanos(Math.round(Double.parseDouble(value) * 1e9)));
  }

  /** The size of the board, for a model that sets it itself. */
  int size(Optional<String> named) {
    if (solutions.isEmpty()) {
      throw new BadInputException(
          "it sets n itself, and gave no solution from which to tell its size. Leave n without a"
              + " value, as in `int: n;`.");
    }
    JsonNode first = solutions.get(0);
    return names(named).stream()
        .filter(name -> first.path(name).size() > 1)
        .filter(name -> reading(name, first.path(name).size()).isPresent())
        .mapToInt(name -> first.path(name).size())
        .max()
        .orElseThrow(this::cannotTell);
  }

  /** Of several arrays with a board's shape, the first that holds valid boards is the queens. */
  List<Board> boards(int n, Optional<String> named) {
    if (solutions.isEmpty()) {
      return List.of();
    }
    List<List<Board>> readings =
        names(named).stream().flatMap(name -> reading(name, n).stream()).toList();
    Puzzle puzzle = Puzzle.of(n);
    List<Board> boards =
        readings.stream()
            .filter(all -> all.stream().allMatch(board -> AnswerChecker.isSolution(puzzle, board)))
            .findFirst()
            .or(() -> readings.stream().findFirst().filter(first -> agree(first, readings)))
            .orElseThrow(this::cannotTell);
    boards.forEach(MiniZincOutput::requireWholeRows);
    return boards;
  }

  /** Viewpoints hold the same board or its transpose, so any of them may be judged. */
  private static boolean agree(List<Board> first, List<List<Board>> readings) {
    return readings.stream()
        .allMatch(
            other ->
                other.equals(first)
                    || IntStream.range(0, first.size())
                        .allMatch(index -> areInverse(first.get(index), other.get(index))));
  }

  private static boolean areInverse(Board a, Board b) {
    return IntStream.range(0, a.size())
        .allMatch(
            row ->
                a.column(row) >= 0 && a.column(row) < b.size() && b.column(a.column(row)) == row);
  }

  private static void requireWholeRows(Board board) {
    for (int row = 0; row < board.size(); row++) {
      if (board.column(row) < 0) {
        throw Submission.badRow(row, board.column(row) == NO_QUEEN ? "no queen" : "several queens");
      }
    }
  }

  private List<String> names(Optional<String> named) {
    List<String> names = new ArrayList<>();
    solutions.get(0).fieldNames().forEachRemaining(names::add);
    return named.map(List::of).orElse(names);
  }

  /** A variable's values as boards, if it is n columns from 0 or from 1, or n × n of 0 and 1. */
  private Optional<List<Board>> reading(String name, int n) {
    List<JsonNode> arrays = solutions.stream().map(solution -> solution.path(name)).toList();
    if (!arrays.get(0).isArray() || arrays.get(0).size() != n) {
      return Optional.empty();
    }
    boolean grid = arrays.get(0).get(0).size() == n;
    IntSummaryStatistics values = new IntSummaryStatistics();
    for (JsonNode array : arrays) {
      for (JsonNode row : array) {
        for (JsonNode cell : grid ? row : List.of(row)) {
          values.accept(cell.isInt() || (grid && cell.isBoolean()) ? cell.asInt() : -1);
        }
      }
    }
    if (values.getMin() < 0 || values.getMax() > (grid ? 1 : n)) {
      return Optional.empty();
    }
    int first = Math.min(1, values.getMin());
    return Optional.of(
        arrays.stream()
            .map(
                array ->
                    Board.of(
                        IntStream.range(0, n)
                            .map(
                                row ->
                                    grid ? column(array.get(row)) : array.get(row).asInt() - first)
                            .toArray()))
            .toList());
  }

  private static int column(JsonNode row) {
    int[] queens = IntStream.range(0, row.size()).filter(at -> row.get(at).asInt() == 1).toArray();
    return queens.length == 1 ? queens[0] : queens.length == 0 ? NO_QUEEN : SEVERAL_QUEENS;
  }

  private BadInputException cannotTell() {
    List<String> names = names(Optional.empty());
    return new BadInputException(
        "cannot tell which variables are the queens. It has "
            + (names.isEmpty() ? "none" : Text.list(names, "and"))
            + ", and the queens are an array of n columns, or an n × n array of 0 and 1. Name them"
            + " after the file, as in FILE.mzn:queens=x.");
  }
}
