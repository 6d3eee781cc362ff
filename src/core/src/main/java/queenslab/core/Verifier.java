package queenslab.core;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import queenslab.core.Violation.Rule;

/** Checks a board against the rules in linear time. It shares no code with any engine. */
public final class Verifier {
  private Verifier() {}

  /** The first rule that the board breaks, or nothing if it solves the puzzle. */
  public static Optional<Violation> check(Puzzle puzzle, Board board) {
    IntUnaryOperator rising = row -> row + board.column(row);
    IntUnaryOperator falling = row -> row - board.column(row) + board.size();
    return shape(puzzle.size(), board)
        .or(() -> attack(board, Rule.COLUMN, "a column", board::column))
        .or(() -> attack(board, Rule.RISING_DIAGONAL, "a rising diagonal", rising))
        .or(() -> attack(board, Rule.FALLING_DIAGONAL, "a falling diagonal", falling))
        .or(() -> givens(puzzle, board));
  }

  /** What the objective adds up to on a valid board. */
  public static long value(Objective objective, Board board) {
    long sum = 0;
    for (int row = 0; row < board.size(); row++) {
      int column = board.column(row);
      sum +=
          switch (objective.measure()) {
            case DISTANCE -> Math.abs(column - row);
            case STEPS -> row == 0 ? 0 : Math.abs(column - board.column(row - 1));
            case WEIGHTS -> objective.weights().get(row).get(column);
          };
    }
    return sum;
  }

  private static Optional<Violation> shape(int n, Board board) {
    if (board.size() != n) {
      return violation(Rule.SIZE, "the board has " + board.size() + " rows, not " + n);
    }
    for (int row = 0; row < n; row++) {
      if (board.column(row) < 0 || board.column(row) >= n) {
        Square queen = queen(board, row);
        return violation(Rule.OFF_BOARD, "the queen on " + queen + " is off the board", queen);
      }
    }
    return Optional.empty();
  }

  private static Optional<Violation> attack(
      Board board, Rule rule, String kind, IntUnaryOperator lineOfRow) {
    BitSet taken = new BitSet(2 * board.size());
    for (int row = 0; row < board.size(); row++) {
      int line = lineOfRow.applyAsInt(row);
      if (taken.get(line)) {
        int earlier = 0;
        while (lineOfRow.applyAsInt(earlier) != line) {
          earlier++;
        }
        Square first = queen(board, earlier);
        Square second = queen(board, row);
        return violation(
            rule, "the queens on " + first + " and " + second + " share " + kind, first, second);
      }
      taken.set(line);
    }
    return Optional.empty();
  }

  private static Optional<Violation> givens(Puzzle puzzle, Board board) {
    for (Square placed : puzzle.queens()) {
      if (board.column(placed.row()) != placed.column()) {
        return violation(
            Rule.PLACED_QUEEN, "the placed queen on " + placed + " is missing", placed);
      }
    }
    for (Square blocked : puzzle.blocked()) {
      if (board.column(blocked.row()) == blocked.column()) {
        return violation(
            Rule.BLOCKED_SQUARE, "a queen stands on the blocked square " + blocked, blocked);
      }
    }
    return Optional.empty();
  }

  private static Square queen(Board board, int row) {
    return new Square(row, board.column(row));
  }

  private static Optional<Violation> violation(Rule rule, String message, Square... squares) {
    return Optional.of(new Violation(rule, List.of(squares), message));
  }
}
