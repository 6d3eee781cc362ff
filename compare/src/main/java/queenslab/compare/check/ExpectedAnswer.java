package queenslab.compare.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Reference;
import queenslab.compare.results.Results;
import queenslab.core.Goal;
import queenslab.core.internal.text.Text;

/**
 * What an instance's answers are held against: the best evidence that there is.
 *
 * @param peer the contender whose answer stands in where there is no backtracker, or -1
 */
public record ExpectedAnswer(
    OptionalLong published,
    OptionalLong count,
    String countSource,
    Optional<String> digest,
    String digestSource,
    int peer,
    Optional<BestKnownBoard> champion) {
  private static final String BACKTRACKER = "the backtracker";

  public static ExpectedAnswer of(Results results, int instance) {
    Experiment experiment = results.experiment();
    boolean first = !experiment.goal().wantsAll();
    Instance puzzle = results.instance(instance);
    OptionalLong published =
        puzzle.emptyBoard()
            ? PublishedCounts.of(puzzle.n(), experiment.unique())
            : OptionalLong.empty();
    if (first && published.isPresent()) {
      published = OptionalLong.of(Math.min(1, published.getAsLong()));
    }
    // A verified board outranks any claim that there is none. After that, ours before a user's.
    List<Cell> trusted =
        results.cellsOf(instance).stream()
            .filter(cell -> cell.answer().complete() && cell.answer().defect() == null)
            .sorted(
                Comparator.<Cell, Boolean>comparing(cell -> !first || cell.answer().verified() == 0)
                    .thenComparing(
                        cell ->
                            !results
                                .contender(cell.contender())
                                .expanded()
                                .startsWith("backtrack:"))
                    .thenComparing(cell -> results.contender(cell.contender()).kind()))
            .toList();
    Optional<Reference> reference = results.reference(instance);
    OptionalLong count = published;
    String countSource = "the published count";
    if (count.isEmpty() && reference.isPresent()) {
      count = OptionalLong.of(reference.get().count());
      countSource = BACKTRACKER;
    } else if (count.isEmpty() && !trusted.isEmpty()) {
      count = OptionalLong.of(trusted.get(0).answer().found());
      countSource = results.contender(trusted.get(0).contender()).name();
    }
    long expected = count.orElse(-1);
    Optional<Cell> peer =
        trusted.stream()
            .filter(
                cell ->
                    cell.answer().found() == expected
                        && (experiment.goal() != Goal.BOARDS || cell.answer().digest() != null))
            .findFirst();
    Optional<String> digest =
        reference.map(Reference::digest).or(() -> peer.map(cell -> cell.answer().digest()));
    String digestSource =
        reference.isPresent()
            ? BACKTRACKER
            : peer.map(cell -> results.contender(cell.contender()).name()).orElse("");
    return new ExpectedAnswer(
        published,
        count,
        countSource,
        digest,
        digestSource,
        peer.map(Cell::contender).orElse(-1),
        BestKnownBoard.of(results, instance));
  }

  /** What is wrong with an answer, if anything. */
  public Optional<String> fault(CellResult answer, Goal goal) {
    if (answer.defect() != null) {
      return Optional.of(answer.defect());
    }
    if (answer.status().crashed()) {
      return Optional.of(answer.note());
    }
    long expected = count.orElse(answer.found());
    if (answer.found() > expected || (answer.complete() && answer.found() < expected)) {
      return Optional.of(
          !goal.wantsAll()
              ? answer.found() == 0
                  ? "it says that there is no board, but " + countSource + " shows that there is"
                  : "it claims a board, but by " + countSource + " there is none"
              : "it finds "
                  + (answer.complete() ? "" : "at least ")
                  + Text.count(answer.found(), "board")
                  + ", but "
                  + countSource
                  + " says "
                  + Text.number(expected));
    }
    if (answer.digest() != null && digest.isPresent() && !digest.get().equals(answer.digest())) {
      return Optional.of(
          "it finds the right number of boards, but not the same boards as " + digestSource);
    }
    return champion.flatMap(best -> best.refutes(answer));
  }
}
