package queenslab.tools.trace;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Violation;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.SearchListener;
import queenslab.core.internal.text.Text;
import queenslab.tools.trace.Step.Kind;
import queenslab.tools.trace.Trace.Node;

/** Writes an engine's events down, and explains them. */
final class Recorder implements SearchListener {
  private final Puzzle puzzle;
  private final int n;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private int current;
  private boolean full;

  /** The current node's domains as they are before its propagation. */
  private long[] before;

  Recorder(Puzzle puzzle) {
    this.puzzle = puzzle;
    n = puzzle.size();
    before = IntStream.range(0, n).mapToLong(OpenSquares.of(puzzle)::mask).toArray();
    nodes.add(new Node(-1, 0, "root", Collections.nCopies(n, -1), List.of()));
    step(Kind.START, "start", null, null, List.of());
  }

  boolean isFull() {
    return full;
  }

  List<Node> nodes() {
    return nodes;
  }

  List<Step> steps() {
    return steps;
  }

  @Override
  public void enter(Square square, boolean placed) {
    full = full || nodes.size() == Trace.MOST_NODES;
    if (full) {
      return;
    }
    Node parent = nodes.get(current);
    List<Integer> queens = new ArrayList<>(parent.queens());
    if (placed) {
      queens.set(square.row(), square.column());
    }
    if (!parent.domains().isEmpty()) {
      before = parent.domains().stream().mapToLong(Long::longValue).toArray();
      before[square.row()] &= placed ? 1L << square.column() : ~(1L << square.column());
    }
    nodes.add(
        new Node(
            current,
            parent.depth() + 1,
            "q" + (square.row() + 1) + (placed ? " = " : " != ") + (square.column() + 1),
            queens,
            List.of()));
    current = nodes.size() - 1;
    step(
        placed ? Kind.PLACE : Kind.EXCLUDE,
        (placed ? "place a queen on " : "rule out ") + square,
        square,
        null,
        List.of());
  }

  @Override
  public void reject(Square square) {
    List<Integer> queens = nodes.get(current).queens();
    Stream<Square> above =
        IntStream.range(0, square.row()).mapToObj(row -> new Square(row, queens.get(row)));
    Optional<Square> attacker =
        Stream.concat(above, puzzle.queens().stream())
            .filter(queen -> !line(queen, square).isEmpty())
            .findFirst();
    String why =
        attacker
            .map(queen -> "attacked by " + queen + " along its " + line(queen, square))
            .orElse("blocked");
    step(Kind.REJECT, "reject " + square + ": " + why, square, attacker.orElse(null), List.of());
  }

  private static String line(Square queen, Square square) {
    int rows = Math.abs(queen.row() - square.row());
    int columns = Math.abs(queen.column() - square.column());
    return columns == 0 ? "column" : rows == columns ? "diagonal" : rows == 0 ? "row" : "";
  }

  @Override
  public void domains(long[] after) {
    if (full) {
      return;
    }
    Node node = nodes.get(current);
    nodes.set(
        current,
        new Node(
            node.parent(),
            node.depth(),
            node.label(),
            node.queens(),
            Arrays.stream(after).boxed().toList()));
    List<Square> pruned = new ArrayList<>();
    for (int row = 0; row < n; row++) {
      for (long gone = before[row] & ~after[row]; gone != 0; gone &= gone - 1) {
        pruned.add(new Square(row, Long.numberOfTrailingZeros(gone)));
      }
    }
    step(
        Kind.PRUNE,
        pruned.isEmpty()
            ? "prune nothing"
            : pruned.stream().map(Square::toString).collect(joining(" ", "prune ", "")),
        null,
        null,
        pruned);
  }

  @Override
  public void fail(String blame) {
    Node node = nodes.get(current);
    DeadEnd.Reason why =
        node.domains().isEmpty()
            ? new DeadEnd.Reason(
                List.of(node.depth()), "row " + (node.depth() + 1) + " has no safe square")
            : new DeadEnd(node.domains())
                .reason()
                .orElse(new DeadEnd.Reason(List.of(), "the values left cannot fit"));
    String text =
        "fail: " + why.text() + (blame.isEmpty() ? "" : " (" + Text.printable(blame) + ")");
    if (!full) {
      steps.add(new Step(Kind.FAIL, current, text, null, null, List.of(), why.rows()));
    }
  }

  @Override
  public void board() {
    Node node = nodes.get(current);
    int[] columns =
        IntStream.range(0, n)
            .map(
                row ->
                    node.domains().isEmpty()
                        ? node.queens().get(row)
                        : Long.numberOfTrailingZeros(node.domains().get(row)))
            .toArray();
    Board board = Board.of(columns);
    Optional<Violation> violation = AnswerChecker.violation(puzzle, board);
    if (violation.isEmpty()) {
      step(Kind.BOARD, "board: " + board, null, null, List.of());
    } else {
      List<Square> pair = violation.get().squares();
      step(
          Kind.INVALID,
          "invalid board: " + board + ", in which " + violation.get().message(),
          pair.size() > 1 ? pair.get(1) : null,
          pair.size() > 1 ? pair.get(0) : null,
          List.of());
    }
  }

  @Override
  public void leave() {
    if (!full) {
      Node left = nodes.get(current);
      current = left.parent();
      step(Kind.BACKTRACK, "backtrack from " + left.label(), null, null, List.of());
    }
  }

  private void step(
      Kind kind,
      String text,
      @Nullable Square square,
      @Nullable Square attacker,
      List<Square> pruned) {
    if (!full) {
      steps.add(new Step(kind, current, text, square, attacker, pruned, List.of()));
    }
  }
}
