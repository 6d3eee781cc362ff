package queenslab.coursework.marks;

import java.io.StringWriter;
import java.util.Collections;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import queenslab.compare.results.Json;
import queenslab.coursework.marks.Marks.Check;

/** Marks for other programs, with a test for each size. */
final class GraderFormats {
  private GraderFormats() {}

  /** Gradescope's results.json. It adds the tests' scores up. */
  record Gradescope(String output, List<GradedSize> tests) {}

  record GradedSize(String name, int score, int maxScore, String status, String output) {}

  static String gradescope(String output, List<Check> checks) {
    List<GradedSize> tests =
        checks.stream()
            .map(
                check ->
                    new GradedSize(
                        check.name(),
                        check.passed() ? 1 : 0,
                        1,
                        check.passed() ? "passed" : "failed",
                        check.result() + (check.text().isEmpty() ? "" : ": " + check.text())))
            .toList();
    return Json.write(new Gradescope(output, tests)) + "\n";
  }

  /** JUnit XML, as in the schema junit-10.xsd of Jenkins, with a suite for each student. */
  static String junit(List<Marks> rows) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      start(xml, "testsuites", "name", "queens mark");
      for (Marks marks : rows) {
        suite(xml, MarkSheet.who(marks), marks.checks());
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
        String message = check.text().lines().findFirst().orElse(check.result());
        start(xml, element(check), "type", check.result(), "message", message);
        xml.writeCharacters(legal(check.text()));
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /** A wrong answer is a failure, and whatever else kept it from a right one is an error. */
  private static String element(Check check) {
    return switch (check.result()) {
      case Marks.RIGHT -> "";
      case Marks.WRONG, Marks.COUNTS_ONLY -> "failure";
      case "pending", "unsupported" -> "skipped";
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
