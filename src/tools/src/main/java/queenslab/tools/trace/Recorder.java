package queenslab.tools.trace;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Violation;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.engine.Pruning;
import queenslab.core.internal.engine.SearchListener;
import queenslab.core.internal.text.Text;
import queenslab.tools.trace.Step.Kind;
import queenslab.tools.trace.Trace.Node;

/** Writes an engine's events down. Its propagations are explained once the search is over. */
final class Recorder implements SearchListener {
  private final Puzzle puzzle;
  private final int n;
  private final List<Visit> visits = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private final Set<Board> boards = new HashSet<>();
  private Set<Pruning> stated = Set.of();
  private Visit current;
  private int lastRejectedRow;
  private int jumpedOver;
  private boolean full;

  /** A node while the search is under way. */
  private final class Visit {
    final int id = visits.size();
    final @Nullable Visit parent;
    final int depth;
    final String label;

    /** The queens that branches have placed, in order. */
    final List<Square> path;

    final Squares before;
    @Nullable Squares after;
    List<Integer> wide = List.of();
    List<Square> forced = List.of();

    /** What the solver says failed, if this node's propagation did. */
    @Nullable String blame;

    Visit(@Nullable Visit parent, String label, List<Square> path, Squares before) {
      this.parent = parent;
      depth = parent == null ? 0 : parent.depth + 1;
      this.label = label;
      this.path = path;
      this.before = before;
    }

    Node node() {
      List<Integer> queens = new ArrayList<>(Collections.nCopies(n, -1));
      path.forEach(queen -> queens.set(queen.row(), queen.column()));
      List<Long> domains = after == null ? List.of() : after.masks();
      return new Node(parent == null ? -1 : parent.id, depth, label, queens, forced, domains);
    }

    Squares left() {
      return after == null ? before : after;
    }

    Position start() {
      List<Square> placed = Stream.concat(path.stream(), puzzle.queens().stream()).toList();
      return new Position(before, placed, parent == null ? List.of() : parent.forced, wide);
    }
  }

  Recorder(Puzzle puzzle) {
    this.puzzle = puzzle;
    n = puzzle.size();
    current = new Visit(null, "root", List.of(), new Squares(n, OpenSquares.of(puzzle)::mask));
    visits.add(current);
    step(Kind.START, Reason.of("start"));
    if (puzzle.hasGivens()) {
      steps.add(new Step(Kind.GIVENS, 0, givens()));
    }
  }

  private List<Reason> givens() {
    List<Reason> reasons = new ArrayList<>();
    if (!puzzle.blocked().isEmpty()) {
      reasons.add(
          Reason.of("given: no queen on " + Reason.words(puzzle.blocked()), puzzle.blocked()));
    }
    Squares left = Squares.all(n).minus(puzzle.blocked()).minus(puzzle.queens());
    for (Square queen : puzzle.queens()) {
      reasons.add(Reason.of("given: a queen on " + queen, List.of(queen)));
      List<Square> crossed = left.where(square -> !Reason.line(queen, square).isEmpty());
      Reason.prune(crossed, "attacked by the given queen on " + queen, List.of(), queen)
          .ifPresent(reasons::add);
      left = left.minus(crossed);
    }
    OpenSquares.of(puzzle)
        .contradiction()
        .ifPresent(why -> reasons.add(Reason.of("nothing to search: " + why)));
    return reasons;
  }

  boolean isFull() {
    return full;
  }

  @Override
  public void prunesBy(Set<Pruning> rules) {
    stated = rules;
  }

  @Override
  public void enter(Square square, boolean placed) {
    full = full || visits.size() == Trace.MOST_NODES;
    if (full) {
      return;
    }
    String label = "q" + (square.row() + 1) + (placed ? " = " : " != ") + (square.column() + 1);
    List<Square> path = Stream.concat(current.path.stream(), Stream.of(square)).toList();
    current =
        placed
            ? new Visit(current, label, path, current.left().withQueen(square))
            : new Visit(current, label, current.path, current.left().minus(List.of(square)));
    visits.add(current);
    if (placed) {
      step(Kind.PLACE, Reason.of("place a queen on " + square));
    } else {
      String text = "rule out " + square + ": the search with a queen there is over";
      step(Kind.EXCLUDE, new Reason(text, List.of(square), List.of(), null));
    }
  }

  @Override
  public void reject(Square square) {
    lastRejectedRow = square.row();
    Optional<Square> attacker =
        Stream.concat(current.path.stream(), puzzle.queens().stream())
            .filter(queen -> !Reason.line(queen, square).isEmpty())
            .findFirst();
    String why =
        attacker
            .map(queen -> "attacked by " + queen + " along its " + Reason.line(queen, square))
            .orElse("blocked");
    String text = "reject " + square + ": " + why;
    step(Kind.REJECT, new Reason(text, List.of(square), List.of(), attacker.orElse(null)));
  }

  @Override
  public void domains(long[] after) {
    if (!full) {
      current.after = new Squares(n, row -> after[row] & ~OFF_BOARD);
      current.wide =
          IntStream.range(0, n).filter(row -> (after[row] & OFF_BOARD) != 0).boxed().toList();
      boolean afterGivens = current.id == 0 && puzzle.hasGivens();
      List<Reason> nothing = afterGivens ? List.of() : List.of(Reason.of("prune nothing"));
      steps.add(new Step(Kind.PRUNE, current.id, nothing));
    }
  }

  @Override
  public void fail(String blame) {
    if (current.after == null) {
      String text = "fail: row " + (lastRejectedRow + 1) + " has no safe square";
      step(Kind.FAIL, Reason.of(text, Squares.all(n).inRow(lastRejectedRow).list()));
    } else if (!full) {
      String note = blame.isEmpty() ? "" : " (" + Text.printable(blame) + ")";
      if (steps.get(steps.size() - 1).kind() == Kind.PRUNE) {
        current.blame = note;
      }
      step(Kind.FAIL, Reason.of("fail: no rule explains this" + note));
    }
  }

  @Override
  public void board(int[] columns) {
    Board board = Board.of(columns);
    Optional<Violation> violation = AnswerChecker.violation(puzzle, board);
    if (violation.isEmpty()) {
      step(Kind.BOARD, Reason.of("board: " + board + (boards.add(board) ? "" : ", once again")));
    } else {
      List<Square> atFault = violation.get().squares();
      String text = "invalid board: " + board + ", in which " + violation.get().message();
      Square attacker = atFault.size() > 1 ? atFault.get(0) : null;
      step(Kind.INVALID, new Reason(text, List.of(), atFault, attacker));
    }
  }

  @Override
  public void jump(int row, List<Integer> culprits) {
    List<Integer> rows = current.path.stream().map(Square::row).toList();
    int kept = culprits.isEmpty() ? 0 : rows.indexOf(culprits.get(culprits.size() - 1)) + 1;
    Visit target = current;
    while (target.path.size() > kept) {
      target = requireNonNull(target.parent);
    }
    jumpedOver = rows.size() - kept;
    String text =
        "jump back to %s: the dead end in row %d is due to %s, so moving %s cannot help"
            .formatted(
                kept == 0 ? "the root" : "row " + (rows.get(kept - 1) + 1),
                row + 1,
                kept == 0 ? "no placed queen" : queensIn(culprits) + " alone",
                queensIn(rows.subList(kept, rows.size())));
    List<Square> blamed =
        current.path.stream().filter(queen -> culprits.contains(queen.row())).toList();
    if (!full) {
      steps.add(new Step(Kind.JUMP, current.id, List.of(Reason.of(text, blamed)), target.id));
    }
  }

  private static String queensIn(List<Integer> rows) {
    return (rows.size() == 1 ? "the queen in " : "the queens in ") + Reason.numbered("row", rows);
  }

  @Override
  public void leave() {
    if (!full) {
      Visit left = current;
      current = requireNonNull(left.parent);
      if (jumpedOver > 0) {
        jumpedOver--;
      } else {
        step(Kind.BACKTRACK, Reason.of("backtrack from " + left.label));
      }
    }
  }

  private void step(Kind kind, Reason reason) {
    if (!full) {
      steps.add(new Step(kind, current.id, List.of(reason)));
    }
  }

  /** The engine's word holds only for its own models, and not for a user's. */
  Rules rules(boolean builtIn, List<Symmetry> broken) {
    Stream<Position> rests =
        visits.stream()
            .filter(visit -> visit.after != null && visit.blame == null)
            .map(visit -> visit.start().leaving(visit.left()).forcing());
    return builtIn ? new Rules(stated, broken) : Rules.borneOut(rests.toList(), broken);
  }

  /** Gives each propagation and its failure their reasons. The nodes then show where those end. */
  List<Step> explainedSteps(Explainer explainer) {
    for (int at = 0; at < steps.size(); at++) {
      if (steps.get(at).kind() == Kind.PRUNE) {
        Visit visit = visits.get(steps.get(at).node());
        Explainer.Chain chain = explainer.explain(visit.start(), visit.left(), visit.blame != null);
        visit.after = chain.end().left();
        visit.forced = chain.end().forced();
        if (!chain.reasons().isEmpty()) {
          steps.set(at, new Step(Kind.PRUNE, visit.id, chain.reasons()));
        }
        if (chain.deadEnd().isPresent()) {
          Reason why = chain.deadEnd().get();
          Reason failure =
              new Reason(
                  "fail: " + why.text() + visit.blame, List.of(), why.marked(), why.attacker());
          steps.set(at + 1, new Step(Kind.FAIL, visit.id, List.of(failure)));
        }
      }
    }
    return steps;
  }

  List<Node> nodes() {
    return visits.stream().map(Visit::node).toList();
  }
}
