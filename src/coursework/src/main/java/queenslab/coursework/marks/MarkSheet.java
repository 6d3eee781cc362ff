package queenslab.coursework.marks;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.Document.Block;
import queenslab.compare.report.document.Document.Paragraph;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.report.document.Table;
import queenslab.compare.report.document.Table.Field;
import queenslab.core.internal.text.Text;
import queenslab.coursework.assignment.Exercise;

/** The marks of a class, as the marker reads them. */
public record MarkSheet(List<Mark> marks, boolean sandboxed) {
  /** What is shown of each search. CP-SAT counts conflicts in place of failures. */
  static final List<String> COUNTERS =
      List.of("failures", "conflicts", "nodes", "constraints", AnswerChecker.KEPT);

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
    List<String> header = new ArrayList<>(List.of("student", "result", "score"));
    for (ExerciseMark part : marks.get(0).parts()) {
      header.add(part.exercise().isSet() ? part.exercise().name() : "right on");
    }
    header.addAll(List.of("first fails on", "cause"));
    List<List<Field>> rows = IntStream.range(0, marks.size()).mapToObj(this::row).toList();
    blocks.add(new Table("Marks", header, header.size(), rows, ""));
    models(marks).ifPresent(blocks::add);
    for (int index = 0; index < marks.size(); index++) {
      Mark mark = marks.get(index);
      for (ExerciseMark part : mark.parts()) {
        String exercise = mark.isAssigned() ? ", " + part.exercise().name() : "";
        String headline = mark.who() + exercise + ": " + part.result();
        String anchor = part.equals(mark.decisive()) ? anchor(index) : "";
        List<Block> said = Explanation.FOR_MARKER.of(part);
        if (part.result() != Result.PENDING && !said.isEmpty()) {
          blocks.add(new Document.Section(headline, Tone.PLAIN, anchor, said));
        }
      }
    }
    return new Document("N-Queens: marks", blocks);
  }

  private String totals() {
    Map<String, Integer> totals = new LinkedHashMap<>(Map.of("" + Result.RIGHT, 0));
    for (Result result : marks.stream().map(Mark::result).sorted().toList()) {
      boolean judged = result.standing() != Result.Standing.NOT_JUDGED;
      totals.merge(judged ? "" + result : "not judged", 1, Integer::sum);
    }
    return totals.entrySet().stream()
        .map(total -> total.getValue() + " " + total.getKey())
        .collect(joining(", "));
  }

  private List<Field> row(int index) {
    Mark mark = marks.get(index);
    ExerciseMark part = mark.decisive();
    String problem = part.decisive().map(Check::problem).orElse("").lines().findFirst().orElse("");
    List<Field> row = new ArrayList<>(List.of(Field.of(mark.who())));
    row.add(
        Field.of("" + mark.result()).linkedTo(mark.result() == Result.RIGHT ? "" : anchor(index)));
    row.add(Field.of(percent(mark), mark.score().orElse(-1)));
    mark.parts().forEach(one -> row.add(Field.of(earned(one), (double) one.passed())));
    row.add(Field.of(part.failsOn()));
    Optional<String> cause = part.cause().map(likely -> likely.text().split(":", 2)[0]);
    row.add(Field.of(cause.orElse(Text.shorten(problem, LONGEST_CAUSE))));
    return row;
  }

  static String percent(Mark mark) {
    return mark.score().isEmpty() ? "" : Math.round(100 * mark.score().getAsDouble()) + "%";
  }

  /** Its points under an assignment, and otherwise its sizes. */
  static String earned(ExerciseMark part) {
    String points = part.points().isEmpty() ? "?" : number(part.points());
    return part.exercise().isSet()
        ? points + " of " + Exercise.number(part.exercise().points())
        : part.passed() + " of " + part.checks().size();
  }

  /** What was measured of each search, if there are any. */
  static Optional<Table> models(List<Mark> marks) {
    List<List<Field>> rows = new ArrayList<>();
    for (Mark mark : marks) {
      for (ExerciseMark part : mark.parts()) {
        part.measured().ifPresent(check -> rows.add(figures(mark, part, check)));
      }
    }
    List<String> header = new ArrayList<>(List.of("student", "solver", "search", "measured on"));
    header.addAll(COUNTERS);
    String note =
        "A failure or a conflict is a dead end of the search, and a node is a step of it. Under"
            + " symmetry breaking, the boards that remain are kept.";
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(new Table("Models", header, 4, rows, note).compact());
  }

  private static List<Field> figures(Mark mark, ExerciseMark part, Check check) {
    Stream<String> names =
        Stream.of(mark.who(), part.facts().solver(), part.facts().search(), part.nameOf(check));
    Stream<Field> counters =
        COUNTERS.stream()
            .map(check.counters()::get)
            .map(n -> n == null ? Field.EMPTY : Field.of(n));
    return Stream.concat(names.map(Field::of), counters).toList();
  }

  private static String anchor(int index) {
    return "witness-" + index;
  }

  static String number(OptionalDouble value) {
    return value.isEmpty() ? "" : Exercise.number(value.getAsDouble());
  }
}
