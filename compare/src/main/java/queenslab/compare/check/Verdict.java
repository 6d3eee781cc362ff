package queenslab.compare.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Finding;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Notes;
import queenslab.compare.results.Notes.OwnSize;
import queenslab.compare.results.Reference;
import queenslab.compare.results.Results;
import queenslab.compare.results.Status;
import queenslab.core.internal.text.Text;

/**
 * Whether the answers agree. It is about answers only, never about times or search trees.
 *
 * @param basis the checks that were made, in words
 * @param gaps what was cut short or left out, in words
 */
public record Verdict(
    Kind kind, List<Fault> faults, List<String> basis, List<String> gaps, boolean badInput) {
  /** The three verdicts. */
  public enum Kind {
    AGREE,
    DISAGREE,
    INCONCLUSIVE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A wrong answer or a crash. The contender is -1 for the untimed backtracker. */
  public record Fault(int instance, int contender, String message) {
    /** In place of an instance's index: the one size that a contender is written for. */
    public static final int OWN_SIZE = -1;
  }

  public static Verdict of(Results results) {
    List<Fault> faults = new ArrayList<>();
    ChecksPerformed checks = new ChecksPerformed(results);
    for (int instance = 0; instance < results.experiment().instances().size(); instance++) {
      ExpectedAnswer expected = ExpectedAnswer.of(results, instance);
      faults.addAll(faults(results, instance, expected));
      checks.add(instance, expected);
    }
    boolean unchecked = false;
    for (int contender = 0; contender < results.experiment().contenders().size(); contender++) {
      checks.addReview(contender);
      ownSizeFault(results, contender, faults).ifPresent(faults::add);
      unchecked |= gotNoCheck(results, contender);
    }
    List<Status> statuses = results.planned().stream().map(cell -> cell.answer().status()).toList();
    boolean badInput =
        statuses.contains(Status.BAD_INPUT) || statuses.contains(Status.NOT_UNDERSTOOD);
    boolean cutShort =
        unchecked
            || statuses.stream().anyMatch(Status::inconclusive)
            || (!statuses.isEmpty() && !statuses.contains(Status.COMPLETE));
    Kind kind =
        !faults.isEmpty() ? Kind.DISAGREE : cutShort || badInput ? Kind.INCONCLUSIVE : Kind.AGREE;
    return new Verdict(kind, faults, checks.sentences(), gaps(results), badInput);
  }

  /** Someone's own work never passes just because nothing was held against it. */
  private static boolean gotNoCheck(Results results, int contender) {
    if (!results.contender(contender).isSupplied()) {
      return false;
    }
    List<Cell> cells =
        results.cells().stream().filter(cell -> cell.contender() == contender).toList();
    return results
        .ownSize(contender)
        .map(OwnSize::isUnchecked)
        .orElse(!cells.isEmpty() && cells.stream().noneMatch(cell -> cell.answer().complete()));
  }

  /** Nothing if the contender's own size is one of the comparison's, and has shown the fault. */
  private static Optional<Fault> ownSizeFault(Results results, int contender, List<Fault> known) {
    return results
        .ownSize(contender)
        .map(OwnSize::fault)
        .map(Finding::words)
        .filter(message -> known.stream().noneMatch(fault -> fault.contender == contender))
        .map(message -> new Fault(Fault.OWN_SIZE, contender, message));
  }

  private static List<Fault> faults(Results results, int instance, ExpectedAnswer expected) {
    List<Fault> faults = new ArrayList<>();
    Long own = results.reference(instance).map(Reference::count).orElse(null);
    if (own != null && own != expected.published().orElse(own)) {
      String message = "its count of " + Text.number(own) + " is not the published one";
      faults.add(new Fault(instance, -1, message));
    }
    for (Cell cell : results.cellsOf(instance)) {
      CellResult answer = cell.answer();
      AnswerChecker.judge(answer, expected)
          .map(Finding::words)
          .or(() -> Optional.of(answer.note()).filter(note -> answer.status().crashed()))
          .ifPresent(message -> faults.add(new Fault(instance, cell.contender(), message)));
    }
    return faults;
  }

  /** A line for each contender and way of not finishing, and one for each unreadable file. */
  private static List<String> gaps(Results results) {
    Map<String, List<Cell>> groups = new LinkedHashMap<>();
    Set<String> lines = new LinkedHashSet<>();
    int pending = 0;
    for (Cell cell :
        results.planned().stream().sorted(Comparator.comparingInt(Cell::contender)).toList()) {
      Status status = cell.answer().status();
      String unreadable = results.instance(cell.instance()).problem();
      if (unreadable != null) {
        lines.add(unreadable);
      } else if (status == Status.PENDING) {
        pending++;
      } else if (status != Status.COMPLETE && !status.crashed() && !isExplained(cell.answer())) {
        String heading = gapName(results.contender(cell.contender()), status) + ": " + status;
        groups.computeIfAbsent(heading, key -> new ArrayList<>()).add(cell);
      }
    }
    groups.forEach((heading, cells) -> lines.add(heading + " on " + gap(results, cells)));
    if (pending > 0) {
      lines.add(Text.count(pending, "cell") + " did not run.");
    }
    return List.copyOf(lines);
  }

  private static String gap(Results results, List<Cell> cells) {
    List<Integer> instances = cells.stream().map(Cell::instance).distinct().sorted().toList();
    long seeds = cells.stream().map(Cell::contender).distinct().count();
    String note = cells.get(0).answer().note();
    return ChecksPerformed.where(results, instances)
        + (seeds > 1 ? ", with " + Text.count(seeds, "seed") : "")
        + (note.isEmpty() ? "." : ": " + note);
  }

  /** Seeds that give up are data, and there may be hundreds, so they share a line. */
  private static String gapName(NamedContender contender, Status status) {
    return status == Status.GAVE_UP
        ? contender.name().replaceFirst(":seed=\\d+", "")
        : contender.name();
  }

  /** Whether it was dropped for being wrong, or was judged at its own size instead. */
  private static boolean isExplained(CellResult answer) {
    Notes review = answer.review();
    return (answer.status() == Status.GAVE_UP && answer.defect() != null)
        || (answer.status() == Status.UNSUPPORTED && review != null && review.ownSize() != null);
  }

  /** Whether the contender is wrong anywhere. */
  public boolean isWrong(int contender) {
    return faults.stream().anyMatch(fault -> fault.contender == contender);
  }

  public boolean isWrong(Cell cell) {
    return faults.stream()
        .anyMatch(
            fault -> fault.instance == cell.instance() && fault.contender == cell.contender());
  }
}
