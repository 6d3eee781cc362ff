package queenslab.compare.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import queenslab.compare.check.Causes;
import queenslab.compare.check.ChecksPerformed;
import queenslab.compare.check.Verdict;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.Document.Paragraph;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.results.Cause;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Notes;
import queenslab.compare.results.Results;
import queenslab.compare.results.Witness;
import queenslab.core.internal.text.Text;

/** The case against a contender: its first fault, with the witness and the likely cause. */
record Evidence(Report report) {
  Stream<Document.Section> sections() {
    return report.verdict().faults().stream()
        .collect(groupingBy(Verdict.Fault::contender, TreeMap::new, toList()))
        .values()
        .stream()
        .map(this::section);
  }

  private Document.Section section(List<Verdict.Fault> faults) {
    Results results = report.results();
    Verdict.Fault first = faults.get(0);
    int contender = first.contender();
    Optional<Notes.OwnSize> ownSize =
        first.instance() == Verdict.Fault.OWN_SIZE ? results.ownSize(contender) : Optional.empty();
    Optional<Witness> witness =
        ownSize.map(Notes.OwnSize::witness).or(() -> results.witness(first.instance(), contender));
    // Any lines after the first are a crash's output.
    List<String> lines = first.message().lines().map(Text::printable).toList();
    List<Integer> later = faults.stream().skip(1).map(Verdict.Fault::instance).toList();
    String where =
        ownSize.map(own -> "n = " + own.n()).orElseGet(() -> report.phrase(first.instance()));
    String also = later.isEmpty() ? "" : " (and on " + ChecksPerformed.where(results, later) + ")";
    String fault = lines.isEmpty() ? "" : lines.get(0);
    String likely = cause(contender).map(text -> "Likely cause: " + text + ".").orElse("");
    return new Document.Section(
        Text.printable(report.name(contender) + " fails on " + where + also + ": " + fault),
        Tone.PLAIN,
        "",
        List.of(
            new Document.Code(lines.stream().skip(1).collect(joining("\n"))),
            new Paragraph(Text.printable(witness.map(Witness::description).orElse(""))),
            new Document.Drawing(witness.map(Witness::drawing).orElse(List.of())),
            new Paragraph(Text.printable(likely))));
  }

  /** A mistake that is there to see in the code comes before one that is inferred from boards. */
  private Optional<String> cause(int contender) {
    Results results = report.results();
    Optional<String> inferred =
        Causes.of(results, report.verdict(), contender)
            .map(found -> found.text() + advice(found, results.contender(contender)));
    return results.notes(contender).findFirst().map(Notes::cause).or(() -> inferred);
  }

  /** What the author can do on the command line, if the mistake is meant. */
  private static String advice(Cause cause, NamedContender contender) {
    return switch (cause.kind()) {
      case STOPS_EARLY -> ": if one board is all that it should find, use --goal first";
      case ONLY_UNIQUE, LOSES_IMAGES ->
          contender.sources().isEmpty() || !contender.isSupplied()
              ? ""
              : ". If that is meant, add :up-to-symmetry after the file's name";
      default -> "";
    };
  }
}
