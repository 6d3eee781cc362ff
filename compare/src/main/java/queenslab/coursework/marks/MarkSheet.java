package queenslab.coursework.marks;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.check.Verdict;
import queenslab.compare.contender.Coursework;
import queenslab.compare.report.CsvReport;
import queenslab.compare.report.Evidence;
import queenslab.compare.report.Layout;
import queenslab.compare.report.Report;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.Document.Block;
import queenslab.compare.report.document.Document.Paragraph;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.report.document.Table;
import queenslab.compare.report.document.TextRenderer;
import queenslab.compare.results.HandIn;
import queenslab.compare.results.Results;
import queenslab.compare.results.Status;
import queenslab.core.internal.text.Text;
import queenslab.coursework.marks.Marks.Check;

/** The marks of a class, for the marker and for each student. */
public final class MarkSheet {
  private static final int LONGEST_CAUSE = 60;

  private final Report report;
  private final List<Marks> rows;

  /** How the totals sort the results. */
  private enum Standing {
    RIGHT(Marks.RIGHT, Tone.GOOD),
    WRONG(Marks.WRONG, Tone.BAD),
    CRASHED("crashed", Tone.BAD),
    COUNTS_ONLY(Marks.COUNTS_ONLY, Tone.BAD),
    NOT_JUDGED("not judged", Tone.UNSURE);

    private final String word;
    private final Tone tone;

    Standing(String word, Tone tone) {
      this.word = word;
      this.tone = tone;
    }

    static Standing of(Marks marks) {
      String result = marks.result();
      return Stream.of(values())
          .filter(one -> one.word.equals(result))
          .findFirst()
          .orElse(result.equals("" + Status.OUT_OF_MEMORY) ? CRASHED : NOT_JUDGED);
    }
  }

  /** Every contender of the results is a hand-in. */
  public MarkSheet(Results results, boolean requireBoards) {
    report = new Report(results, Layout.DEFAULT);
    rows =
        IntStream.range(0, report.contenders())
            .mapToObj(contender -> new Marks(report, contender, requireBoards))
            .toList();
  }

  public Verdict verdict() {
    return report.verdict();
  }

  public boolean allRight() {
    return rows.stream().allMatch(marks -> Standing.of(marks) == Standing.RIGHT);
  }

  public boolean anyFailed() {
    return rows.stream().anyMatch(marks -> Standing.of(marks).tone == Tone.BAD);
  }

  /** The totals, the table, and then what there is to say of each student. */
  public Document document() {
    Map<Standing, Integer> totals = new EnumMap<>(Map.of(Standing.RIGHT, 0));
    rows.forEach(marks -> totals.merge(Standing.of(marks), 1, Integer::sum));
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Document.Section(
            totals.entrySet().stream()
                .map(total -> total.getValue() + " " + total.getKey().word)
                .collect(joining(", ")),
            anyFailed() ? Tone.BAD : allRight() ? Tone.GOOD : Tone.UNSURE,
            "",
            List.of()));
    List<String> header = List.of("student", "id", "result", "right on", "first fails on", "cause");
    List<List<Table.Field>> table = rows.stream().map(MarkSheet::row).toList();
    blocks.add(
        new Table(
            "Marks",
            withoutIds(header),
            withoutIds(header).size(),
            table.stream().map(this::withoutIds).toList(),
            ""));
    for (Marks marks : rows.stream().filter(MarkSheet::needsWords).toList()) {
      blocks.add(
          new Document.Section(
              who(marks) + ": " + headline(marks),
              Tone.PLAIN,
              Evidence.anchor(marks.mark().contender()),
              explanation(marks)));
    }
    return new Document("N-Queens: marks", blocks);
  }

  private <T> List<T> withoutIds(List<T> row) {
    List<T> shown = new ArrayList<>(row);
    if (rows.stream().allMatch(marks -> marks.handIn().id().isEmpty())) {
      shown.remove(1);
    }
    return shown;
  }

  private static List<Table.Field> row(Marks marks) {
    Coursework.Mark mark = marks.mark();
    String problem =
        marks.problem().lines().findFirst().orElse("").replaceFirst(", and exited.*", "");
    String cause = mark.cause().isEmpty() ? Text.shorten(problem, LONGEST_CAUSE) : mark.cause();
    return List.of(
        Table.Field.of(marks.handIn().student())
            .linkedTo(needsWords(marks) ? Evidence.anchor(mark.contender()) : ""),
        Table.Field.of(marks.handIn().id()),
        Table.Field.of(mark.result()),
        Table.Field.of(mark.rightOn(), mark.right()),
        Table.Field.of(mark.failsOn()),
        Table.Field.of(cause));
  }

  private static boolean needsWords(Marks marks) {
    return !marks.problem().isEmpty() || !marks.remarks().isEmpty();
  }

  static String who(Marks marks) {
    HandIn handIn = marks.handIn();
    boolean plain = handIn.id().isEmpty() || handIn.id().equals(handIn.student());
    return Text.printable(handIn.student() + (plain ? "" : " (" + handIn.id() + ")"));
  }

  private static String headline(Marks marks) {
    String failsOn = marks.mark().failsOn();
    return marks.result() + (failsOn.isEmpty() ? "" : " on " + failsOn);
  }

  private static List<Block> explanation(Marks marks) {
    List<String> lines = marks.problem().lines().map(Text::printable).toList();
    List<Block> blocks = new ArrayList<>();
    lines.stream().limit(1).forEach(first -> blocks.add(new Paragraph(sentence(first))));
    marks
        .evidence()
        .ifPresentOrElse(
            evidence -> blocks.addAll(evidence.section().blocks()),
            () -> blocks.add(new Document.Code(lines.stream().skip(1).collect(joining("\n")))));
    marks.remarks().forEach(remark -> blocks.add(new Paragraph(remark, Tone.MUTED)));
    return blocks;
  }

  private static String sentence(String text) {
    return text.replaceFirst("^it(s?) ", "It$1 ") + (text.matches(".*[.:?]") ? "" : ".");
  }

  /** A page for each student, with nothing of anyone else's, by the name of its folder. */
  public Map<String, Document> feedback() {
    Map<String, Document> pages = new LinkedHashMap<>();
    for (Marks marks : rows) {
      if (marks.result().equals("" + Status.PENDING)) {
        continue;
      }
      List<List<Table.Field>> sizes =
          marks.checks().stream()
              .map(check -> List.of(Table.Field.of(check.name()), Table.Field.of(check.result())))
              .toList();
      pages.put(
          marks.handIn().folder(),
          new Document(
              "N-Queens: feedback for " + who(marks),
              List.of(
                  new Document.Section(
                      "Result: " + headline(marks),
                      Standing.of(marks).tone,
                      "",
                      explanation(marks)),
                  new Table(report.title(), List.of("size", "result"), 2, sizes, ""))));
    }
    return pages;
  }

  /** The columns of {@code --marks}, and then the student, the id and the score. */
  public String csv() {
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of((Marks.HEADER + ",student,id,score").split(",")));
    for (Marks marks : rows) {
      Stream<String> more = Stream.of(marks.handIn().student(), marks.handIn().id(), score(marks));
      lines.add(Stream.concat(marks.fields(), more).toList());
    }
    return CsvReport.of(lines);
  }

  /** The share of the sizes that were right. It is empty where the marker has more to do. */
  private static String score(Marks marks) {
    List<Check> checks = marks.checks();
    Set<String> unfinished = Set.of("" + Status.UNAVAILABLE, "" + Status.PENDING);
    if (checks.stream().anyMatch(check -> unfinished.contains(check.result()))) {
      return "";
    }
    return BigDecimal.valueOf(checks.stream().filter(Check::passed).count())
        .divide(BigDecimal.valueOf(checks.size()), 4, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  public String junit() {
    return GraderFormats.junit(rows);
  }

  /** For a sheet of one student. */
  public String gradescope() {
    Marks only = rows.get(0);
    Document words =
        new Document(
            "",
            List.of(
                new Document.Section(
                    "Result: " + headline(only), Tone.PLAIN, "", explanation(only))));
    return GraderFormats.gradescope(TextRenderer.render(words, false), only.checks());
  }
}
