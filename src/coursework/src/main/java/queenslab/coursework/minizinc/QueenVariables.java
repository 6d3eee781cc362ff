package queenslab.coursework.minizinc;

import static java.util.Objects.requireNonNull;
import static queenslab.formats.boards.WrittenBoard.NO_QUEEN;
import static queenslab.formats.boards.WrittenBoard.SEVERAL_QUEENS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.internal.text.Text;
import queenslab.coursework.java.JavaWork;
import queenslab.coursework.work.Trouble;

/** Finds the queens among a model's variables: they are the ones that hold valid boards. */
final class QueenVariables {

  private final List<String> names = new ArrayList<>();
  private final List<Candidate> candidates = new ArrayList<>();

  /** Some variables read as a board in each solution, and how many of those are valid. */
  private record Candidate(List<Board> boards, long valid) {
    static Candidate of(List<int[]> columns) {
      List<Board> boards = columns.stream().map(Board::of).toList();
      Puzzle puzzle = Puzzle.of(boards.get(0).size());
      return new Candidate(
          boards, boards.stream().filter(board -> AnswerChecker.isSolution(puzzle, board)).count());
    }

    int size() {
      return boards.get(0).size();
    }

    /** A list of zeros and ones does not. */
    boolean tellsItsSize() {
      IntStream columns = boards.stream().flatMapToInt(board -> IntStream.of(board.toArray()));
      return size() > 1 && columns.anyMatch(column -> column > 1 || column <= NO_QUEEN);
    }
  }

  QueenVariables(MiniZincOutput output, Optional<String> named) {
    List<Map<String, int[]>> solutions = output.solutions();
    names.addAll(solutions.get(0).keySet());
    // Single variables are read together: all of them, and those such as q1, q2 that share a stem.
    Map<String, List<String>> groups = new LinkedHashMap<>();
    for (String name : names) {
      boolean single = requireNonNull(solutions.get(0).get(name)).length == 1;
      for (String group :
          single ? List.of(name.replaceFirst("_?\\d++$", "") + " ", "") : List.of(name)) {
        groups.computeIfAbsent(group, any -> new ArrayList<>()).add(name);
      }
    }
    groups.forEach(
        (group, members) -> {
          boolean wanted = named.map(group.strip()::equals).orElse(true);
          if (wanted && (members.size() > 1 || !group.isEmpty())) {
            add(solutions.stream().map(solution -> joined(members, solution)).toList());
          }
        });
  }

  private static int[] joined(List<String> members, Map<String, int[]> solution) {
    return members.stream().map(solution::get).flatMapToInt(IntStream::of).toArray();
  }

  /** Values may be n columns, from 0 or from 1 and perhaps one too far, or n × n zeros and ones. */
  private void add(List<int[]> values) {
    int count = values.get(0).length;
    int least = values.stream().flatMapToInt(IntStream::of).min().orElse(-2);
    int most = values.stream().flatMapToInt(IntStream::of).max().orElse(0);
    int side = (int) Math.sqrt(count);
    if (least >= 0 && most <= 1 && side * side == count) {
      candidates.add(Candidate.of(values.stream().map(cells -> columns(cells, side)).toList()));
    }
    if (least >= -1 && most <= count + 1) {
      Candidate fromOne =
          Candidate.of(
              values.stream().map(one -> IntStream.of(one).map(at -> at - 1).toArray()).toList());
      Candidate fromZero = Candidate.of(values);
      candidates.add(least > 0 || fromOne.valid > fromZero.valid ? fromOne : fromZero);
    }
  }

  private static int[] columns(int[] cells, int n) {
    int[] columns = new int[n];
    Arrays.fill(columns, NO_QUEEN);
    for (int at = 0; at < cells.length; at++) {
      if (cells[at] == 1) {
        columns[at / n] = columns[at / n] == NO_QUEEN ? at % n : SEVERAL_QUEENS;
      }
    }
    return columns;
  }

  /** The size of the board, for a model that sets it itself. */
  int size() {
    List<Candidate> likely = candidates.stream().filter(Candidate::tellsItsSize).toList();
    List<Candidate> best = JavaWork.prefer(likely, some -> some.valid > 0);
    if (best.stream().map(Candidate::size).distinct().count() != 1) {
      throw cannotTell();
    }
    return best.get(0).size();
  }

  /** Where none gives a valid board, those that could be the queens must agree. */
  List<Board> boards(int n) {
    List<Candidate> fitting = candidates.stream().filter(some -> some.size() == n).toList();
    Candidate best =
        fitting.stream()
            .max(Comparator.comparingLong(Candidate::valid))
            .orElseThrow(this::cannotTell);
    if (best.valid == 0 && !fitting.stream().allMatch(other -> agree(best, other))) {
      throw cannotTell();
    }
    return best.boards;
  }

  /** Viewpoints hold the same board or its transpose, so either may be judged. */
  private static boolean agree(Candidate one, Candidate other) {
    return one.equals(other)
        || IntStream.range(0, one.boards.size())
            .allMatch(at -> areInverse(one.boards.get(at), other.boards.get(at)));
  }

  private static boolean areInverse(Board a, Board b) {
    return IntStream.range(0, a.size())
        .allMatch(
            row ->
                a.column(row) >= 0 && a.column(row) < b.size() && b.column(a.column(row)) == row);
  }

  private Trouble cannotTell() {
    return new Trouble(
        Trouble.Kind.UNKNOWN_QUEENS,
        "cannot tell which variables are the queens. It has "
            + (names.isEmpty() ? "none" : Text.list(names, "and"))
            + ", and the queens are n columns, or n × n zeros and ones");
  }
}
