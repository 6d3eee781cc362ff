package queenslab.coursework.marks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;
import queenslab.compare.report.CsvReport;
import queenslab.compare.report.document.TextRenderer;
import queenslab.compare.results.Cause;
import queenslab.compare.results.Json;
import queenslab.compare.results.Witness;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.work.Work;
import queenslab.formats.export.BoardArt;

/** Marks for other programs. Scripts rely on the CSV's columns. */
public final class GraderFormats {
  private GraderFormats() {}

  /** The CSV's own columns, which no exercise may be named after. */
  public static final List<String> COLUMNS =
      List.of(
          """
          submission result sizes_checked first_fails_on problem witness cause search remarks student
          id score solver failures conflicts nodes constraints kept sandbox points max_points\
          """
              .split("\\s+"));

  public static String csv(MarkSheet sheet) {
    List<Map<String, String>> rows =
        sheet.marks().stream().map(mark -> fields(mark, sheet.sandboxed())).toList();
    return CsvReport.of(
        Stream.concat(Stream.of(rows.get(0).keySet()), rows.stream().map(Map::values))
            .map(List::copyOf)
            .toList());
  }

  private static Map<String, String> fields(Mark mark, boolean sandboxed) {
    ExerciseMark part = mark.decisive();
    Optional<Check> check = part.decisive();
    Map<String, String> row = new LinkedHashMap<>();
    row.put("submission", mark.student().label());
    row.put("result", "" + mark.result());
    List<Check> answered = part.checks().stream().filter(Check::hasAnswer).toList();
    row.put("sizes_checked", ExerciseMark.where(answered));
    row.put("first_fails_on", part.failsOn());
    row.put("problem", check.map(Check::problem).orElse("").replaceAll("\\s*\\R\\s*", " "));
    row.put("witness", check.map(Check::witness).map(Witness::description).orElse(""));
    row.put("cause", part.cause().map(Cause::text).orElse(""));
    row.put("search", part.facts().search());
    List<Work.Facts> facts = mark.parts().stream().map(ExerciseMark::facts).toList();
    Stream<String> remarks = facts.stream().flatMap(one -> one.remarks().stream());
    row.put("remarks", remarks.distinct().collect(joining(" ")));
    row.put("student", mark.student().name());
    row.put("id", mark.student().id());
    row.put("score", MarkSheet.number(mark.score()));
    row.put("solver", first(facts.stream().map(Work.Facts::solver).filter(one -> !one.isEmpty())));
    for (String name : MarkSheet.COUNTERS) {
      Stream<Check> measured = mark.parts().stream().flatMap(one -> one.measured().stream());
      row.put(name, first(measured.map(largest -> largest.counters().get(name))));
    }
    row.put("sandbox", sandboxed ? "yes" : "no");
    if (mark.isAssigned()) {
      row.put("points", MarkSheet.number(mark.points()));
      row.put("max_points", Exercise.number(mark.maxPoints()));
      mark.parts().forEach(one -> row.put(one.exercise().name(), MarkSheet.number(one.points())));
    }
    return row;
  }

  private static String first(Stream<?> values) {
    return values.filter(Objects::nonNull).findFirst().map(Object::toString).orElse("");
  }

  /** Gradescope's results.json. It adds the tests' scores up, and takes output for HTML. */
  record Gradescope(
      String output, String outputFormat, String testOutputFormat, List<GradedTest> tests) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record GradedTest(
      String name, @Nullable Number score, Number maxScore, String status, String output) {}

  /** For a sheet of one student. */
  public static String gradescope(MarkSheet sheet) {
    Mark only = sheet.marks().get(0);
    List<GradedTest> tests = new ArrayList<>();
    for (ExerciseMark part : only.parts()) {
      double share = part.exercise().points() / part.checks().size();
      BigDecimal worth = new BigDecimal(Exercise.number(share));
      for (Check check : part.checks()) {
        BigDecimal score = check.passed() ? worth : check.isJudged() ? BigDecimal.ZERO : null;
        String status = check.passed() ? "passed" : "failed";
        String output = check.result() + (text(check).isEmpty() ? "" : ": " + text(check));
        tests.add(new GradedTest(part.nameOf(check), score, worth, status, output));
      }
    }
    String page = TextRenderer.render(Feedback.page(only), false);
    return Json.write(new Gradescope(page, "text", "text", tests)) + "\n";
  }

  private static String text(Check check) {
    Witness witness = check.witness();
    return check.problem()
        + (witness == null
            ? ""
            : "\n" + witness.description() + "\n" + BoardArt.text(witness.drawing(), ""));
  }

  /**
   * JUnit XML, as in the schema junit-10.xsd of Jenkins, with a suite for each student and
   * exercise.
   */
  public static String junit(MarkSheet sheet) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      start(xml, "testsuites", "name", "queens mark");
      for (Mark mark : sheet.marks()) {
        for (ExerciseMark part : mark.parts()) {
          String points = ", " + part.exercise().name() + ": " + MarkSheet.earned(part) + " points";
          suite(xml, mark.who() + (mark.isAssigned() ? points : ""), part.checks());
        }
      }
      xml.writeEndDocument();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void suite(XMLStreamWriter xml, String student, List<Check> checks)
      throws XMLStreamException {
    List<String> kinds = checks.stream().map(GraderFormats::element).toList();
    start(xml, "testsuite", "name", student, "tests", "" + checks.size());
    xml.writeAttribute("failures", "" + Collections.frequency(kinds, "failure"));
    xml.writeAttribute("errors", "" + Collections.frequency(kinds, "error"));
    xml.writeAttribute("skipped", "" + Collections.frequency(kinds, "skipped"));
    for (Check check : checks) {
      start(xml, "testcase", "classname", student, "name", check.name());
      if (!check.passed()) {
        String message = check.problem().lines().findFirst().orElse("" + check.result());
        start(xml, element(check), "type", "" + check.result(), "message", message);
        xml.writeCharacters(legal(text(check)));
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /** A wrong answer is a failure, and whatever else kept it from a right one is an error. */
  private static String element(Check check) {
    return switch (check.result()) {
      case RIGHT -> "";
      case WRONG, COUNTS_ONLY, ONE_SIZE, BAD_OUTPUT, RULE_BROKEN -> "failure";
      case PENDING -> "skipped";
      default -> "error";
    };
  }

  private static void start(XMLStreamWriter xml, String element, String... attributes)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    for (int at = 0; at < attributes.length; at += 2) {
      xml.writeAttribute(attributes[at], legal(attributes[at + 1]));
    }
  }

  /** A program can print characters that XML has no way to hold. */
  private static String legal(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\n\\t]]", "?");
  }
}
