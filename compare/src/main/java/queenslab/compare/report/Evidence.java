package queenslab.compare.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import queenslab.compare.check.Causes;
import queenslab.compare.check.ChecksPerformed;
import queenslab.compare.check.Verdict;
import queenslab.compare.report.document.Document;
import queenslab.compare.results.Cause;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Notes;
import queenslab.compare.results.Results;
import queenslab.compare.results.Witness;
import queenslab.core.internal.text.Text;

/**
 * The case against one contender: its first fault, with the witness and the likely cause.
 *
 * @param details a crash's output
 */
public record Evidence(
    int contender,
    String headline,
    String details,
    String witness,
    List<String> drawing,
    String cause) {
  static List<Evidence> of(Report report) {
    return report.verdict().faults().stream()
        .map(Verdict.Fault::contender)
        .distinct()
        .sorted()
        .flatMap(contender -> against(report, contender).stream())
        .toList();
  }

  private static Optional<Evidence> against(Report report, int contender) {
    List<Verdict.Fault> faults =
        report.verdict().faults().stream().filter(fault -> fault.contender() == contender).toList();
    if (faults.isEmpty()) {
      return Optional.empty();
    }
    Results results = report.results();
    Verdict.Fault first = faults.get(0);
    List<String> lines = first.message().lines().map(Text::printable).toList();
    List<Integer> later = faults.stream().skip(1).map(Verdict.Fault::instance).toList();
    Optional<Witness> witness =
        first.instance() == Verdict.Fault.OWN_SIZE
            ? results.ownSize(contender).map(Notes.OwnSize::witness)
            : results.witness(first.instance(), contender);
    String headline =
        "%s fails on %s%s: %s"
            .formatted(
                report.name(contender),
                where(report, first),
                later.isEmpty() ? "" : " (and on " + ChecksPerformed.where(results, later) + ")",
                lines.isEmpty() ? "" : lines.get(0));
    // A mistake that is there to see in the code comes before one that is inferred from boards.
    Optional<String> cause =
        results
            .notes(contender)
            .findFirst()
            .map(Notes::cause)
            .or(
                () ->
                    Causes.of(results, report.verdict(), contender)
                        .map(found -> found.text() + advice(found, results.contender(contender))));
    return Optional.of(
        new Evidence(
            contender,
            Text.printable(headline),
            lines.stream().skip(1).collect(Collectors.joining("\n")),
            Text.printable(witness.map(Witness::description).orElse("")),
            witness.map(Witness::drawing).orElse(List.of()),
            Text.printable(cause.orElse(""))));
  }

  /** What the author can do on the command line, if the mistake is meant. */
  private static String advice(Cause cause, NamedContender contender) {
    return switch (cause.kind()) {
      case STOPS_EARLY -> ": if one board is all that it should find, use --goal first";
      case ONLY_UNIQUE, LOSES_IMAGES ->
          contender.sources().isEmpty() || !contender.isSubmission()
              ? ""
              : ". If that is meant, add :up-to-symmetry after the file's name";
      default -> "";
    };
  }

  private static String where(Report report, Verdict.Fault fault) {
    return fault.instance() == Verdict.Fault.OWN_SIZE
        ? "n = " + report.results().ownSize(fault.contender()).orElseThrow().n()
        : report.results().instance(fault.instance()).phrase();
  }

  public Document.Section section() {
    return new Document.Section(
        headline,
        Document.Tone.PLAIN,
        "witness-" + contender,
        List.of(
            new Document.Code(details),
            new Document.Paragraph(witness),
            new Document.Drawing(drawing),
            new Document.Paragraph(cause.isEmpty() ? "" : "Likely cause: " + cause + ".")));
  }
}
