package queenslab.compare.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import queenslab.compare.check.Verdict;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.Document.Block;
import queenslab.compare.report.document.Document.Paragraph;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.report.document.Table;
import queenslab.compare.results.NamedContender;
import queenslab.core.internal.text.Text;

/** What a report says, and in which order: briefly for a terminal, in full, or just its tables. */
public record Outline(Report report) {
  private static final int MOST_DETAILED_CELLS = 40;

  /** The verdict comes last, where a terminal leaves it in view. */
  public Document brief() {
    List<Block> blocks = new ArrayList<>(List.of(briefTable()));
    blocks.addAll(
        report.hasSubmissions() ? 0 : 1, new Summaries(report).overview(report.hasSubmissions()));
    blocks.addAll(commentary());
    blocks.add(verdict());
    return document(blocks);
  }

  /** To go beside a format that is meant for programs. */
  public Document verdictAlone() {
    return document(List.of(verdict()));
  }

  /** A proved optimum comes first, unless someone is wrong: others' time-outs do not weaken it. */
  Document full() {
    List<Block> blocks = new ArrayList<>();
    new BestValues(report)
        .headline()
        .filter(optimum -> report.verdict().kind() != Verdict.Kind.DISAGREE)
        .ifPresent(optimum -> blocks.add(new Document.Section(optimum, Tone.GOOD, "", List.of())));
    blocks.add(verdict());
    blocks.addAll(commentary());
    blocks.add(new Charts(report).forPage());
    blocks.add(new Document.Heading("How this was measured"));
    blocks.add(new Document.Bullets(new MethodNotes(report).sentences()));
    blocks.addAll(new Summaries(report).overview(report.hasSubmissions()));
    blocks.addAll(matrices(Metric.USUAL));
    new Summaries(report).growth().ifPresent(blocks::add);
    blocks.add(new CellTable(report, true).table());
    Pictures.of(report).ifPresent(blocks::add);
    blocks.add(listings());
    blocks.add(new Document.Heading("To reproduce"));
    blocks.add(new Document.Code(report.experiment().command()));
    blocks.addAll(machines());
    return document(blocks);
  }

  /**
   * For someone else's document, where each table stands alone and so says if the answers are in
   * doubt.
   */
  Document tables() {
    String verdict = verdict().headline();
    List<Block> blocks =
        new ArrayList<>(
            List.of(new Paragraph(verdict), new Paragraph(report.experiment().command())));
    blocks.addAll(machines());
    long submissions =
        report.experiment().contenders().stream().filter(NamedContender::isSubmission).count();
    List<Table> tables = new ArrayList<>(new Summaries(report).overview(submissions > 1));
    tables.addAll(matrices(Metric.HEADLINE));
    Table.Note doubt =
        new Table.Note("", report.verdict().kind() == Verdict.Kind.AGREE ? "" : verdict + ".");
    tables.forEach(table -> blocks.add(table.withNotes(List.of(doubt))));
    return document(blocks);
  }

  private Document document(List<Block> blocks) {
    return new Document("N-Queens: " + report.title(), List.copyOf(blocks));
  }

  /** The verdict, the checks behind it, and the evidence against each contender that is wrong. */
  public Document.Section verdict() {
    Verdict verdict = report.verdict();
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Document.Bullets(
            Stream.concat(verdict.basis().stream(), verdict.gaps().stream()).toList()));
    Evidence.of(report).forEach(evidence -> blocks.add(evidence.section()));
    Tone tone =
        switch (verdict.kind()) {
          case AGREE -> Tone.GOOD;
          case DISAGREE -> Tone.BAD;
          case INCONCLUSIVE -> Tone.UNSURE;
        };
    return new Document.Section("Verdict: " + verdict.kind(), tone, "", blocks);
  }

  /** Who won, what the search trees show, and what to distrust. */
  private List<Paragraph> commentary() {
    Trees trees = new Trees(report);
    return Stream.concat(
            Stream.concat(new Winners(report).sentences().stream(), trees.matching().stream())
                .map(sentence -> new Paragraph(Text.printable(sentence))),
            Stream.concat(
                    trees.differing().stream(), new TimingWarnings(report).warnings().stream())
                .map(warning -> new Paragraph("Warning: " + Text.printable(warning), Tone.UNSURE)))
        .toList();
  }

  /** A row for each cell while that is short, and otherwise a matrix. */
  private Table briefTable() {
    List<Metric> metrics = report.layout().metrics();
    if (metrics.isEmpty()) {
      if (!report.hasSeeds()
          && report.layout().puzzlesDown().isEmpty()
          && report.cells().size() <= MOST_DETAILED_CELLS) {
        return new CellTable(report, false).table();
      }
      metrics =
          report.optimizes()
              ? report.measured(List.of(Metric.OBJECTIVE, Metric.IMPROVEMENTS, Metric.FAILURES))
              : report.hasSeeds()
                  ? report.measured(List.of(Metric.FAILURES, Metric.TIME))
                  : report.measured(List.of(Metric.TIME, Metric.FAILURES)).subList(0, 1);
    }
    return new Matrix(report, metrics).table();
  }

  /** One matrix of the chosen metrics, or one for each that has figures. */
  private List<Table> matrices(List<Metric> usual) {
    List<Table> tables = new ArrayList<>();
    if (!report.layout().metrics().isEmpty()) {
      tables.add(new Matrix(report, report.layout().metrics()).table());
    } else if (report.optimizes()) {
      List<Metric> all =
          List.of(
              Metric.OBJECTIVE, Metric.BOUND, Metric.IMPROVEMENTS, Metric.FAILURES, Metric.TIME);
      tables.add(new Matrix(report, report.measured(all)).table());
    } else {
      report
          .measured(usual)
          .forEach(metric -> tables.add(new Matrix(report, List.of(metric)).table()));
    }
    return tables;
  }

  private Document.Listings listings() {
    Map<Map.Entry<String, String>, List<String>> users = new LinkedHashMap<>();
    for (NamedContender contender : report.experiment().contenders()) {
      for (Map.Entry<String, String> source : contender.sources().entrySet()) {
        users.computeIfAbsent(source, key -> new ArrayList<>()).add(contender.name());
      }
    }
    List<Document.Listing> files = new ArrayList<>();
    users.forEach(
        (source, names) ->
            files.add(
                new Document.Listing(
                    source.getKey(),
                    Text.shorten(String.join(", ", names), 120),
                    source.getValue())));
    return new Document.Listings(files);
  }

  private List<Paragraph> machines() {
    return report.results().machines().stream()
        .map(machine -> new Paragraph(machine.describe(), Tone.MUTED))
        .toList();
  }
}
