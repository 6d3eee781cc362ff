package queenslab.coursework.marks;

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
import queenslab.compare.results.Status;
import queenslab.compare.results.SubmissionNotes;
import queenslab.compare.results.SubmissionNotes.OwnSize;
import queenslab.core.internal.text.Text;

/** The marks, and their CSV: one for each contender, whatever befell it. */
public final class Marks {
  private static final String HEADER =
      "submission,result,sizes_checked,first_fails_on,problem,witness,cause,search,remarks";

  private final Report report;
  private final int contender;
  private final List<Cell> cells;
  private final Optional<OwnSize> ownSize;
  private final Optional<Fault> fault;

  /** The first cell that is wrong, or failing that the first that was left without an answer. */
  private final Optional<Cell> trouble;

  private Marks(Report report, int contender) {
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
        .mapToObj(index -> new Marks(report, index).mark())
        .toList();
  }

  /** A row for each submission. Scripts rely on the columns. */
  public static String csv(Report report) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of(HEADER.split(","))));
    for (int contender = 0; contender < report.contenders(); contender++) {
      if (report.results().contender(contender).isSubmission()) {
        rows.add(new Marks(report, contender).fields().toList());
      }
    }
    return CsvReport.of(rows);
  }

  private Mark mark() {
    int right = (int) cells.stream().filter(report::solved).count();
    String rightOn =
        ownSize
            .filter(own -> right == 0 || (right == 1 && sizesChecked().equals(size(own))))
            .map(own -> result().equals("right") ? "its own " + size(own) : "none")
            .orElse(right + " of " + cells.size());
    String cause = cause().split(fault.isPresent() ? ":" : "[:,.]( |$)", 2)[0];
    return new Mark(contender, result(), right, rightOn, failsOn(), search(), cause);
  }

  private Stream<String> fields() {
    Optional<Evidence> evidence = Evidence.against(report, contender);
    return Stream.of(
        report.name(contender),
        result(),
        sizesChecked(),
        failsOn(),
        fault.map(Fault::message).orElse(unanswered()).replaceAll("\\s*\\R\\s*", " "),
        evidence.map(Evidence::witness).orElse(""),
        fault.isPresent() ? cause() : "",
        search(),
        String.join(" ", review().map(SubmissionNotes::remarks).orElse(List.of())));
  }

  private String result() {
    if (fault.isPresent()) {
      return trouble
          .map(cell -> cell.answer().status())
          .filter(Status::crashed)
          .map(Status::toString)
          .orElse("WRONG");
    }
    if (trouble.isPresent()) {
      return trouble.get().answer().status().toString();
    }
    if (cells.stream().anyMatch(report::solved)) {
      return "right";
    }
    return ownSize
        .map(own -> own.isUnchecked() ? Status.TIMEOUT.toString() : "right")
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
                ownSize.stream().filter(own -> !own.isUnchecked()).map(Marks::size))
            .distinct()
            .toList());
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
                    .map(cell -> report.results().instance(cell.instance()).phrase()))
        .orElse("");
  }

  private String cause() {
    return fault.isPresent()
        ? Evidence.against(report, contender).orElseThrow().cause()
        : trouble.filter(cell -> cell.answer().status().cannotEnter()).isPresent()
            ? unanswered().lines().findFirst().orElse("")
            : "";
  }

  /** Why it has no answer, where that is so. */
  private String unanswered() {
    return trouble
        .or(() -> cells.stream().findFirst().filter(cell -> result().equals("unsupported")))
        .map(cell -> cell.answer().note())
        .orElse("");
  }

  private String search() {
    return review().map(SubmissionNotes::search).orElse("");
  }

  private Optional<SubmissionNotes> review() {
    return report.results().notes(contender).findFirst();
  }
}
