package queenslab.coursework.marks;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.Document.Block;
import queenslab.compare.report.document.Document.Paragraph;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.report.document.Table;
import queenslab.compare.report.document.Table.Field;
import queenslab.core.internal.text.Text;

/** The marks of a class, as the marker reads them. */
public record MarkSheet(List<Mark> marks, boolean sandboxed) {
  /** What is shown of each model. Only CP-SAT counts conflicts, and it counts no failures. */
  static final List<String> COUNTERS = List.of("failures", "conflicts", "nodes", "constraints");

  private static final int LONGEST_CAUSE = 60;

  public boolean any(Predicate<Result> wanted) {
    return marks.stream()
        .flatMap(mark -> mark.parts().stream())
        .map(ExerciseMark::result)
        .anyMatch(wanted);
  }

  /** The totals, the tables, and then what there is to say of each student. */
  public Document document() {
    List<Block> blocks = new ArrayList<>();
    Tone tone =
        any(result -> result.standing() == Result.Standing.FAILED)
            ? Tone.BAD
            : any(result -> result != Result.RIGHT) ? Tone.UNSURE : Tone.GOOD;
    String how = sandboxed ? "The work ran in a sandbox." : "The work ran with no sandbox.";
    blocks.add(new Document.Section(totals(), tone, "", List.of(new Paragraph(how, Tone.MUTED))));
    List<String> header =
        List.of("student", "result", "score", "right on", "first fails on", "cause");
    blocks.add(
        new Table(
            "Marks",
            header,
            header.size(),
            IntStream.range(0, marks.size()).mapToObj(this::row).toList(),
            ""));
    models(marks).ifPresent(blocks::add);
    for (int index = 0; index < marks.size(); index++) {
      Mark mark = marks.get(index);
      for (ExerciseMark part : mark.parts()) {
        if (part.result() != Result.PENDING
            && (part.result() != Result.RIGHT || !part.facts().remarks().isEmpty())) {
          blocks.add(
              new Document.Section(
                  mark.who() + ": " + part.result(),
                  Tone.PLAIN,
                  part.equals(mark.decisive()) ? anchor(index) : "",
                  Explanation.FOR_MARKER.of(part)));
        }
      }
    }
    return new Document("N-Queens: marks", blocks);
  }

  private String totals() {
    Map<String, Integer> totals = new LinkedHashMap<>(Map.of("" + Result.RIGHT, 0));
    marks.stream()
        .map(Mark::result)
        .sorted()
        .forEach(
            result ->
                totals.merge(
                    result.standing() == Result.Standing.NOT_JUDGED ? "not judged" : "" + result,
                    1,
                    Integer::sum));
    return totals.entrySet().stream()
        .map(total -> total.getValue() + " " + total.getKey())
        .collect(joining(", "));
  }

  private List<Field> row(int index) {
    Mark mark = marks.get(index);
    ExerciseMark part = mark.decisive();
    String problem = part.decisive().map(Check::problem).orElse("").lines().findFirst().orElse("");
    return List.of(
        Field.of(mark.who()),
        Field.of("" + mark.result()).linkedTo(mark.result() == Result.RIGHT ? "" : anchor(index)),
        Field.of(number(mark.score(), 2), mark.score().orElse(-1)),
        Field.of(part.passed() + " of " + part.checks().size(), (double) part.passed()),
        Field.of(part.failsOn()),
        Field.of(
            part.cause()
                .map(cause -> cause.text().split(":", 2)[0])
                .orElse(Text.shorten(problem, LONGEST_CAUSE))));
  }

  /** What was measured of each solver's model, if there are any. */
  static Optional<Table> models(List<Mark> marks) {
    List<List<Field>> rows = new ArrayList<>();
    for (Mark mark : marks) {
      for (ExerciseMark part : mark.parts()) {
        part.measured()
            .ifPresent(
                check -> {
                  List<Field> row = new ArrayList<>();
                  Stream.of(mark.who(), part.facts().solver(), part.facts().search(), check.name())
                      .map(Field::of)
                      .forEach(row::add);
                  COUNTERS.forEach(
                      name ->
                          row.add(
                              Optional.ofNullable(check.counters().get(name))
                                  .map(Field::of)
                                  .orElse(Field.EMPTY)));
                  rows.add(row);
                });
      }
    }
    List<String> header =
        Stream.concat(Stream.of("student", "solver", "search", "measured on"), COUNTERS.stream())
            .toList();
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(new Table("Models", header, 4, rows, "").compact());
  }

  private static String anchor(int index) {
    return "witness-" + index;
  }

  /** With no more decimal places than it needs, or "" if there is none. */
  static String number(OptionalDouble value, int places) {
    return value.isEmpty()
        ? ""
        : BigDecimal.valueOf(value.getAsDouble())
            .setScale(places, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString();
  }
}
