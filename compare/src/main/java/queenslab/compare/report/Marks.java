package queenslab.compare.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import queenslab.compare.check.ChecksPerformed;
import queenslab.compare.check.Verdict.Fault;
import queenslab.compare.report.Table.Field;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Status;
import queenslab.compare.results.SubmissionNotes;
import queenslab.compare.results.SubmissionNotes.OwnSize;
import queenslab.core.internal.text.Text;

/** The table of marks, and its CSV: one row for each contender, whatever befell it. */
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

  static Table table(Report report) {
    List<Marks> all =
        IntStream.range(0, report.contenders())
            .mapToObj(index -> new Marks(report, index))
            .toList();
    List<String> header =
        new ArrayList<>(
            List.of("contender", "result", "right on", "first fails on", "likely cause"));
    List<List<Field>> rows = all.stream().map(Marks::row).toList();
    if (all.stream().anyMatch(marks -> !marks.search().isEmpty())) {
      header.add(header.size() - 1, "search");
      IntStream.range(0, rows.size())
          .forEach(at -> rows.get(at).add(header.size() - 2, Field.of(all.get(at).search())));
    }
    return new Table("Marks", header, header.size(), rows, "");
  }

  /** Whether a cell only repeats its mark: the file cannot be entered, or has another size. */
  static boolean saysAllOf(Cell cell, Report report) {
    Status status = cell.answer().status();
    SubmissionNotes review = cell.answer().review();
    return report.results().contender(cell.contender()).isSubmission()
        && report.results().instance(cell.instance()).problem() == null
        && (status.cannotEnter()
            || (status == Status.UNSUPPORTED && review != null && review.ownSize() != null));
  }

  /** A row for each of the users' contenders. Scripts rely on the columns. */
  public static String csv(Report report) {
    StringBuilder out = new StringBuilder(HEADER + "\n");
    try (CSVPrinter csv =
        new CSVPrinter(out, CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get())) {
      for (int contender = 0; contender < report.contenders(); contender++) {
        if (report.results().contender(contender).isSubmission()) {
          csv.printRecord(new Marks(report, contender).fields().map(CsvReport::text).toList());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  private List<Field> row() {
    long right = cells.stream().filter(report::solved).count();
    String rightOn =
        ownSize
            .filter(own -> right == 0 || (right == 1 && sizesChecked().equals(size(own))))
            .map(own -> result().equals("right") ? "its own " + size(own) : "none")
            .orElse(right + " of " + cells.size());
    return new ArrayList<>(
        List.of(
            Field.of(report.name(contender)),
            Field.of(result()),
            Field.of(rightOn, (double) right),
            Field.of(failsOn()),
            Field.of(cause().split(fault.isPresent() ? ":" : "[:,.]( |$)", 2)[0])));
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
        ? Evidence.cause(report, contender).orElse("")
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
