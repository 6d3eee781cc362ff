package queenslab.tools.trace;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Violation;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.engine.SearchListener;
import queenslab.core.internal.text.Text;
import queenslab.tools.trace.Step.Kind;
import queenslab.tools.trace.Trace.Node;

/** Writes an engine's events down. Its propagations are explained once the search is over. */
final class Recorder implements SearchListener {
  /** How many nodes the {@link Explainer} sees to learn the engine's rules. */
  private static final int SAMPLE = 100;

  private final Puzzle puzzle;
  private final int n;
  private final List<Visit> visits = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private final Set<Board> boards = new HashSet<>();
  private Visit current;
  private int lastRejectedRow;
  private int jumpedOver;
  private boolean full;

  /** A node while the search is under way. */
  private final class Visit {
    final int id = visits.size();
    final @Nullable Visit parent;
    final String label;

    /** The queens that branches have placed, in order. */
    final List<Square> path;

    final Position before;
    @Nullable Squares after;

    /** What the solver says failed, if this node's propagation did. */
    @Nullable String blame;

    Visit(@Nullable Visit parent, String label, List<Square> path, Position before) {
      this.parent = parent;
      this.label = label;
      this.path = path;
      this.before = before;
    }

    Position atRest() {
      return after == null ? before : before.leaving(after);
    }
  }

  Recorder(Puzzle puzzle, List<Symmetry> broken) {
    this.puzzle = puzzle;
    n = puzzle.size();
    Squares open = new Squares(n, OpenSquares.of(puzzle)::mask);
    current =
        new Visit(null, "root", List.of(), new Position(open, puzzle.queens(), List.of(), broken));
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
      if (!crossed.isEmpty()) {
        reasons.add(
            Reason.prune(crossed, "attacked by the given queen on " + queen, List.of(), queen));
      }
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
  public void enter(Square square, boolean placed) {
    full = full || visits.size() == Trace.MOST_NODES;
    if (full) {
      return;
    }
    Position rest = current.atRest();
    current =
        new Visit(
            current,
            "q" + (square.row() + 1) + (placed ? " = " : " != ") + (square.column() + 1),
            placed
                ? Stream.concat(current.path.stream(), Stream.of(square)).toList()
                : current.path,
            placed ? rest.placing(square) : rest.excluding(square));
    visits.add(current);
    if (placed) {
      step(Kind.PLACE, Reason.of("place a queen on " + square));
    } else {
      step(Kind.EXCLUDE, new Reason("rule out " + square, List.of(square), List.of(), null));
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
    step(
        Kind.REJECT,
        new Reason(
            "reject " + square + ": " + why, List.of(square), List.of(), attacker.orElse(null)));
  }

  @Override
  public void domains(long[] after) {
    if (!full) {
      current.after = new Squares(n, row -> after[row]);
      step(Kind.PRUNE, Reason.of("prune nothing"));
    }
  }

  @Override
  public void fail(String blame) {
    if (current.after == null) {
      step(
          Kind.FAIL,
          Reason.of(
              "fail: row " + (lastRejectedRow + 1) + " has no safe square",
              Squares.all(n).inRow(lastRejectedRow).list()));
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
      step(
          Kind.INVALID,
          new Reason(
              "invalid board: " + board + ", in which " + violation.get().message(),
              List.of(),
              atFault,
              atFault.size() > 1 ? atFault.get(0) : null));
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

  /** Gives each propagation and its failure their reasons. The nodes then show where those end. */
  List<Step> explainedSteps() {
    Explainer explainer =
        new Explainer(
            visits.stream()
                .filter(visit -> visit.after != null && visit.blame == null)
                .limit(SAMPLE)
                .map(Visit::atRest)
                .toList());
    for (int at = 0; at < steps.size(); at++) {
      if (steps.get(at).kind() == Kind.PRUNE) {
        Visit visit = visits.get(steps.get(at).node());
        Explainer.Chain chain =
            explainer.explain(visit.before, requireNonNull(visit.after), visit.blame != null);
        visit.after = chain.end().left();
        if (!chain.reasons().isEmpty()) {
          steps.set(at, new Step(Kind.PRUNE, visit.id, chain.reasons()));
        }
        if (chain.deadEnd().isPresent()) {
          Reason why = chain.deadEnd().get();
          Reason failure = why.saying("fail: " + why.text() + visit.blame);
          steps.set(at + 1, new Step(Kind.FAIL, visit.id, List.of(failure)));
        }
      }
    }
    return steps;
  }

  List<Node> nodes() {
    List<Node> nodes = new ArrayList<>();
    for (Visit visit : visits) {
      List<Integer> queens = new ArrayList<>(Collections.nCopies(n, -1));
      visit.path.forEach(queen -> queens.set(queen.row(), queen.column()));
      nodes.add(
          new Node(
              visit.parent == null ? -1 : visit.parent.id,
              visit.parent == null ? 0 : nodes.get(visit.parent.id).depth() + 1,
              visit.label,
              queens,
              visit.after == null ? List.of() : visit.after.masks()));
    }
    return nodes;
  }
}
