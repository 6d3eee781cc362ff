package queenslab.compare.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import queenslab.compare.check.ChecksPerformed;
import queenslab.compare.check.Verdict;
import queenslab.compare.contender.Coursework;
import queenslab.compare.results.SubmissionNotes;
import queenslab.compare.results.Witness;
import queenslab.core.internal.text.Text;

/**
 * The case against one contender: its first fault, with the witness and the likely cause.
 *
 * @param details the lines of a crash's output
 */
record Evidence(
    String headline, List<String> details, String witness, List<String> drawing, String cause) {
  static List<Evidence> of(Report report) {
    Map<Integer, List<Verdict.Fault>> byContender =
        report.verdict().faults().stream()
            .collect(
                Collectors.groupingBy(Verdict.Fault::contender, TreeMap::new, Collectors.toList()));
    return byContender.values().stream().map(faults -> of(report, faults)).toList();
  }

  static Optional<Evidence> against(Report report, int contender) {
    return Optional.of(
            report.verdict().faults().stream()
                .filter(fault -> fault.contender() == contender)
                .toList())
        .filter(faults -> !faults.isEmpty())
        .map(faults -> of(report, faults));
  }

  static String where(Report report, Verdict.Fault fault) {
    return fault.instance() == Verdict.Fault.OWN_SIZE
        ? "n = " + report.results().ownSize(fault.contender()).orElseThrow().n()
        : report.results().instance(fault.instance()).phrase();
  }

  private static Optional<Witness> ownWitness(Report report, int contender) {
    return report.results().ownSize(contender).map(SubmissionNotes.OwnSize::witness);
  }

  static Optional<String> cause(Report report, int contender) {
    return Coursework.installed()
        .likelyCause(report.results(), report.verdict(), contender)
        .map(Text::printable);
  }

  private static Evidence of(Report report, List<Verdict.Fault> faults) {
    Verdict.Fault first = faults.get(0);
    List<String> lines = first.message().lines().map(Text::printable).toList();
    List<Integer> later = faults.stream().skip(1).map(Verdict.Fault::instance).toList();
    Optional<Witness> witness =
        report.results().witnesses().stream()
            .filter(
                found ->
                    found.contender() == first.contender() && found.instance() == first.instance())
            .findFirst()
            .or(
                () ->
                    ownWitness(report, first.contender())
                        .filter(found -> first.instance() == Verdict.Fault.OWN_SIZE));
    String headline =
        report.name(first.contender())
            + " fails on "
            + where(report, first)
            + (later.isEmpty()
                ? ""
                : " (and on " + ChecksPerformed.where(report.results(), later) + ")")
            + ": "
            + (lines.isEmpty() ? "" : lines.get(0));
    return new Evidence(
        Text.printable(headline),
        lines.stream().skip(1).toList(),
        Text.printable(witness.map(Witness::description).orElse("")),
        witness.map(Witness::drawing).orElse(List.of()),
        cause(report, first.contender()).map(cause -> "Likely cause: " + cause + ".").orElse(""));
  }
}
