package queenslab.compare.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Best;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Finding.Kind;
import queenslab.compare.results.Instance;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Reference;
import queenslab.compare.results.Results;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Objective;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.text.Text;

/**
 * What the answers to one puzzle are held against: the best evidence that there is.
 *
 * @param atLeast a lower bound, for an empty board whose count nobody has published
 * @param peer the contender whose boards stand in where the reference has none, or -1
 */
public record ExpectedAnswer(
    Goal goal,
    OptionalLong published,
    long atLeast,
    OptionalLong count,
    String countSource,
    Optional<String> digest,
    String digestSource,
    int peer,
    Optional<BestKnownBoard> best) {

  private static final String REFERENCE = "the backtracker";

  /**
   * The best verified board that anyone has found. No proof or bound may rule it out, and so two
   * proofs that differ cannot both stand.
   */
  public record BestKnownBoard(Objective objective, Board board, String finder) {
    private static Optional<BestKnownBoard> of(
        Objective objective, Optional<Reference> reference, List<Peer> peers) {
      List<BestKnownBoard> all = new ArrayList<>();
      for (Board board : reference.map(Reference::boards).orElse(List.of())) {
        all.add(new BestKnownBoard(objective, board, REFERENCE));
      }
      for (Peer peer : peers) {
        Optional.ofNullable(peer.answer.best())
            .map(Best::board)
            .ifPresent(
                board -> all.add(new BestKnownBoard(objective, board, peer.contender.name())));
      }
      return all.stream().reduce((a, b) -> objective.beats(b.value(), a.value()) ? b : a);
    }

    public long value() {
      return Verifier.value(objective, board);
    }

    Optional<Finding> refutes(CellResult answer) {
      String shown = Text.shorten(board.toString(), 200);
      return Optional.ofNullable(answer.best())
          .map(Best::bound)
          .filter(bound -> objective.beats(value(), bound))
          .map(bound -> AnswerChecker.finding(Kind.FALSE_BOUND, bound, finder, value(), shown));
    }
  }

  /** Another contender's answer to the same puzzle. */
  record Peer(int index, NamedContender contender, CellResult answer) {}

  /** For a contender that runs by itself. */
  public static ExpectedAnswer of(Task task, Optional<Reference> reference) {
    int emptySize = task.puzzle().hasGivens() ? 0 : task.puzzle().size();
    return of(task.goal(), task.unique(), task.objective(), emptySize, reference, List.of());
  }

  public static ExpectedAnswer of(Results results, int instance) {
    Experiment asked = results.experiment();
    Instance puzzle = results.instance(instance);
    return of(
        asked.goal(),
        asked.unique(),
        asked.objective(),
        puzzle.emptyBoard() ? puzzle.n() : 0,
        results.reference(instance),
        results.cellsOf(instance).stream()
            .map(
                cell ->
                    new Peer(cell.contender(), results.contender(cell.contender()), cell.answer()))
            .toList());
  }

  /** {@code emptySize} is n, or 0 if the puzzle has givens. */
  private static ExpectedAnswer of(
      Goal goal,
      boolean unique,
      @Nullable Objective objective,
      int emptySize,
      Optional<Reference> reference,
      List<Peer> peers) {
    long most = goal.wantsAll() ? Long.MAX_VALUE : 1;
    OptionalLong published =
        PublishedCounts.of(emptySize, unique).stream().map(all -> Math.min(most, all)).findFirst();
    // Beyond the published sizes there are more boards than anyone can list, let alone none.
    long atLeast =
        emptySize > 0 && published.isEmpty() ? Math.min(most, PublishedCounts.largest(unique)) : 0;

    // A verified board outranks any claim that there is none. After that, ours before a user's.
    List<Peer> trusted =
        peers.stream()
            .filter(
                one ->
                    one.answer.complete()
                        && one.answer.defect() == null
                        && one.answer.found() >= atLeast)
            .sorted(
                Comparator.<Peer, Boolean>comparing(
                        one -> goal.wantsAll() || one.answer.verified() == 0)
                    .thenComparing(one -> !one.contender.expanded().startsWith("backtrack:"))
                    .thenComparing(one -> one.contender.isSupplied())
                    .thenComparing(one -> one.contender.isTimedWhole()))
            .toList();

    OptionalLong count = published;
    String countSource = "the published count";
    if (count.isEmpty() && reference.isPresent()) {
      count = OptionalLong.of(reference.get().count());
      countSource = REFERENCE;
    } else if (count.isEmpty() && !trusted.isEmpty()) {
      count = OptionalLong.of(trusted.get(0).answer.found());
      countSource = trusted.get(0).contender.name();
    }
    long expected = count.orElse(-1);
    Optional<Peer> peer =
        trusted.stream()
            .filter(
                one ->
                    one.answer.found() == expected
                        && (goal != Goal.BOARDS || one.answer.digest() != null))
            .findFirst();
    Optional<String> referenceDigest = reference.map(Reference::digest);
    return new ExpectedAnswer(
        goal,
        published,
        atLeast,
        count,
        countSource,
        referenceDigest.or(() -> peer.map(one -> one.answer.digest())),
        referenceDigest.isPresent() ? REFERENCE : peer.map(one -> one.contender.name()).orElse(""),
        peer.map(Peer::index).orElse(-1),
        Optional.ofNullable(objective)
            .flatMap(measure -> BestKnownBoard.of(measure, reference, peers)));
  }
}
