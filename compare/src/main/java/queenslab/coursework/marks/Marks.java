package queenslab.coursework.marks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.check.ChecksPerformed;
import queenslab.compare.check.Verdict.Fault;
import queenslab.compare.contender.Coursework.Mark;
import queenslab.compare.report.CsvReport;
import queenslab.compare.report.Evidence;
import queenslab.compare.report.Report;
import queenslab.compare.results.Cell;
import queenslab.compare.results.HandIn;
import queenslab.compare.results.Status;
import queenslab.compare.results.SubmissionNotes;
import queenslab.compare.results.SubmissionNotes.OwnSize;
import queenslab.core.internal.text.Text;
import queenslab.formats.export.BoardArt;

/** The marks, and their CSV: one for each contender, whatever befell it. */
public final class Marks {
  static final String RIGHT = "right";
  static final String WRONG = "WRONG";

  /** The result of work that is right as far as it goes, where boards were required. */
  static final String COUNTS_ONLY = "counts-only";

  private static final String NO_BOARDS = "it gives only a count, and boards are required";
  static final String HEADER =
      "submission,result,sizes_checked,first_fails_on,problem,witness,cause,search,remarks";

  private final Report report;
  private final int contender;
  private final List<Cell> cells;
  private final Optional<OwnSize> ownSize;
  private final Optional<Fault> fault;

  /** The first cell that is wrong, or failing that the first that was left without an answer. */
  private final Optional<Cell> trouble;

  private final boolean requireBoards;

  /**
   * How it did at one size.
   *
   * @param text what went wrong, with the witness, or ""
   */
  record Check(String name, String result, String text) {
    boolean passed() {
      return result.equals(RIGHT);
    }
  }

  Marks(Report report, int contender, boolean requireBoards) {
    this.requireBoards = requireBoards;
    this.report = report;
    this.contender = contender;
    cells = report.ofContender(contender);
    ownSize = report.results().ownSize(contender);
    fault =
        report.verdict().faults().stream().filter(one -> one.contender() == contender).findFirst();
    trouble =
        Stream.concat(
                cells.stream().filter(report.verdict()::isWrong),
                cells.stream()
                    .filter(cell -> !cell.answer().complete())
                    .filter(cell -> cell.answer().status() != Status.UNSUPPORTED))
            .findFirst();
  }

  public static List<Mark> of(Report report) {
    return IntStream.range(0, report.contenders())
        .mapToObj(index -> new Marks(report, index, false).mark())
        .toList();
  }

  /** A row for each submission. Scripts rely on the columns. */
  public static String csv(Report report) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of(HEADER.split(","))));
    for (int contender = 0; contender < report.contenders(); contender++) {
      if (report.results().contender(contender).isSubmission()) {
        rows.add(new Marks(report, contender, false).fields().toList());
      }
    }
    return CsvReport.of(rows);
  }

  Mark mark() {
    int right =
        (int) cells.stream().filter(cell -> report.solved(cell) && !lacksBoards(cell)).count();
    String rightOn =
        ownSize
            .filter(own -> right == 0 || (right == 1 && sizesChecked().equals(size(own))))
            .map(own -> result().equals(RIGHT) ? "its own " + size(own) : "none")
            .orElse(right + " of " + cells.size());
    String cause = cause().split(fault.isPresent() ? ":" : "[:,.]( |$)", 2)[0];
    return new Mark(contender, result(), right, rightOn, failsOn(), search(), cause);
  }

  HandIn handIn() {
    return requireNonNull(report.results().contender(contender).handIn());
  }

  Optional<Evidence> evidence() {
    return Evidence.against(report, contender);
  }

  /** What is wrong, or why it has no verdict. Any lines after the first are quoted output. */
  String problem() {
    return result().equals(COUNTS_ONLY)
        ? NO_BOARDS
        : fault.map(Fault::message).orElse(unanswered());
  }

  List<String> remarks() {
    return Stream.concat(
            Stream.ofNullable(report.results().contender(contender).handIn()).map(HandIn::remarks),
            review().map(SubmissionNotes::remarks).stream())
        .flatMap(List::stream)
        .toList();
  }

  /**
   * A check for each size, and for the one that it is written for. A size at which work of its kind
   * cannot be judged is left out.
   */
  List<Check> checks() {
    boolean judged = ownSize.isEmpty() && !result().equals("" + Status.UNSUPPORTED);
    List<Check> checks =
        new ArrayList<>(
            cells.stream()
                .filter(cell -> !judged || cell.answer().status() != Status.UNSUPPORTED)
                .map(this::check)
                .toList());
    ownSize
        .map(own -> "n = " + own.n())
        .filter(name -> checks.stream().noneMatch(check -> check.name.equals(name)))
        .ifPresent(name -> checks.add(new Check(name, result(), problem())));
    return checks;
  }

  private Check check(Cell cell) {
    String name = report.results().instance(cell.instance()).phrase();
    Status status = cell.answer().status();
    if (report.solved(cell)) {
      return lacksBoards(cell)
          ? new Check(name, COUNTS_ONLY, NO_BOARDS)
          : new Check(name, RIGHT, "");
    }
    String witness =
        report
            .results()
            .witness(cell.instance(), contender)
            .map(seen -> "\n" + seen.description() + "\n" + BoardArt.text(seen.drawing(), ""))
            .orElse("");
    return report.verdict().faults().stream()
        .filter(one -> one.contender() == contender && one.instance() == cell.instance())
        .findFirst()
        .map(
            one -> new Check(name, status.crashed() ? "" + status : WRONG, one.message() + witness))
        .orElse(new Check(name, "" + status, note(cell)));
  }

  private boolean lacksBoards(Cell cell) {
    return requireBoards && cell.answer().found() > 0 && cell.answer().verified() == 0;
  }

  private String note(Cell cell) {
    String note = cell.answer().note();
    if (note.isEmpty() && cell.answer().status() == Status.TIMEOUT) {
      return "it did not finish within the time limit";
    }
    // A student has no use for advice on compare's options.
    boolean forStudent = report.results().contender(contender).handIn() != null;
    return forStudent ? note.replaceFirst(" [^.]* with --answer, .*", "") : note;
  }

  Stream<String> fields() {
    return Stream.of(
        report.name(contender),
        result(),
        sizesChecked(),
        failsOn(),
        problem().replaceAll("\\s*\\R\\s*", " "),
        evidence().map(Evidence::witness).orElse(""),
        fault.isPresent() ? cause() : "",
        search(),
        String.join(" ", remarks()));
  }

  String result() {
    if (fault.isPresent()) {
      return trouble
          .map(cell -> cell.answer().status())
          .filter(Status::crashed)
          .map(Status::toString)
          .orElse(WRONG);
    }
    if (cells.stream().anyMatch(cell -> report.solved(cell) && lacksBoards(cell))) {
      return COUNTS_ONLY;
    }
    if (trouble.isPresent()) {
      return trouble.get().answer().status().toString();
    }
    if (cells.stream().anyMatch(report::solved)) {
      return RIGHT;
    }
    return ownSize
        .map(own -> own.isUnchecked() ? Status.TIMEOUT.toString() : RIGHT)
        .orElse(Status.UNSUPPORTED.toString());
  }

  private String sizesChecked() {
    List<Integer> checked =
        cells.stream()
            .filter(cell -> cell.answer().complete() || report.verdict().isWrong(cell))
            .map(Cell::instance)
            .toList();
    return String.join(
        "; ",
        Stream.concat(
                Stream.of(checked)
                    .filter(some -> !some.isEmpty())
                    .map(some -> ChecksPerformed.where(report.results(), some)),
                ownSize.stream()
                    .filter(own -> !own.isUnchecked())
                    .filter(own -> checked.stream().noneMatch(at -> sizeOf(at) == own.n()))
                    .map(Marks::size))
            .toList());
  }

  private int sizeOf(int instance) {
    return report.results().instance(instance).n();
  }

  private static String size(OwnSize own) {
    return "n = "
        + own.n()
        + (own.complete() ? "" : " (" + Text.count(own.found(), "board") + " only)");
  }

  private String failsOn() {
    return fault
        .map(first -> Evidence.where(report, first))
        .or(
            () ->
                trouble
                    .filter(cell -> !cell.answer().status().cannotEnter())
                    .filter(cell -> cell.answer().status() != Status.PENDING)
                    .map(cell -> report.results().instance(cell.instance()).phrase()))
        .orElse("");
  }

  private String cause() {
    return fault.isPresent()
        ? evidence().orElseThrow().cause()
        : trouble.filter(cell -> cell.answer().status().cannotEnter()).isPresent()
            ? unanswered().lines().findFirst().orElse("")
            : "";
  }

  /** Why it has no answer, where that is so. */
  private String unanswered() {
    return trouble
        .or(() -> cells.stream().findFirst().filter(cell -> result().equals("unsupported")))
        .map(this::note)
        .orElse("");
  }

  private String search() {
    return review().map(SubmissionNotes::search).orElse("");
  }

  private Optional<SubmissionNotes> review() {
    return report.results().notes(contender).findFirst();
  }
}
