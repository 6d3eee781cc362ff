package queenslab.compare.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
  private static final List<Metric> OF_A_BEST_BOARD =
      List.of(Metric.OBJECTIVE, Metric.BOUND, Metric.IMPROVEMENTS, Metric.FAILURES, Metric.TIME);

  /** The verdict comes last, where a terminal leaves it in view. */
  public Document brief() {
    List<Block> blocks = new ArrayList<>(List.of(briefTable()));
    new Summaries(report).solved().ifPresent(blocks::add);
    bound().ifPresent(bound -> blocks.add(new Paragraph(headline(bound) + ".")));
    blocks.addAll(commentary());
    List<Metric> chosen = report.layout().metrics();
    if (chosen.isEmpty() || chosen.contains(Metric.CONSTRAINTS)) {
      new Summaries(report).constraints().ifPresent(blocks::add);
    }
    blocks.add(verdict());
    return document(blocks);
  }

  /** For a newcomer: the verdict, the times, and then what each contender is and what it did. */
  public Document overview(Function<String, String> description, String next) {
    List<Metric> counters = report.measured(List.of(Metric.FAILURES, Metric.CONFLICTS));
    int last = report.instances() - 1;
    List<String> items = new ArrayList<>();
    for (ContenderRow line : report.rows()) {
      String item = line.name() + ": " + description.apply(line.name());
      String kinds = report.cells(last, line).stream().map(Summaries::kinds).collect(joining());
      item += kinds.isEmpty() ? "" : " with " + kinds + " constraints";
      for (Metric counter : counters) {
        Entry entry = Entry.of(report, last, line, counter);
        item += entry.measured() ? ", " + entry.text() + " " + counter : "";
      }
      items.add(item);
    }
    items.add(counters.stream().map(Metric::meaning).collect(joining(" ")));
    String heading = "The contenders, and their work on " + report.phrase(last) + ":";
    List<Block> blocks =
        new ArrayList<>(List.of(verdict(), new Tables(report).matrix(List.of(Metric.TIME))));
    blocks.addAll(commentary());
    blocks.add(new Document.Section(heading, Tone.PLAIN, "", List.of(new Document.Bullets(items))));
    blocks.add(new Document.Section("Try next: " + next, Tone.PLAIN, "", List.of()));
    return document(blocks);
  }

  /** A proved optimum comes first, unless someone is wrong: others' time-outs do not weaken it. */
  Document full() {
    List<Block> blocks = new ArrayList<>();
    bound()
        .filter(bound -> bound.optimal() && report.verdict().kind() != Verdict.Kind.DISAGREE)
        .ifPresent(
            bound -> blocks.add(new Document.Section(headline(bound), Tone.GOOD, "", List.of())));
    blocks.add(verdict());
    blocks.addAll(commentary());
    blocks.add(new Charts(report).forPage());
    blocks.add(new Document.Heading("How this was measured"));
    blocks.add(new Document.Bullets(new MethodNotes(report).sentences()));
    new Summaries(report).solved().ifPresent(blocks::add);
    blocks.addAll(matrices(report.measured(Metric.all(metric -> metric.is(Metric.Trait.EFFORT)))));
    new Summaries(report).constraints().ifPresent(blocks::add);
    new Summaries(report).growth().ifPresent(blocks::add);
    blocks.add(new Tables(report).cells(true));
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
    List<Block> blocks = new ArrayList<>(List.of(new Paragraph(verdict)));
    blocks.add(new Paragraph(report.experiment().command()));
    blocks.addAll(machines());
    List<Table> tables = new ArrayList<>(new Summaries(report).solved().stream().toList());
    tables.addAll(matrices(report.headlineMetrics()));
    String doubt = report.verdict().kind() == Verdict.Kind.AGREE ? "" : verdict + ".";
    tables.forEach(table -> blocks.add(table.withNote(doubt)));
    return document(blocks);
  }

  private Document document(List<Block> blocks) {
    return new Document("N-Queens: " + report.title(), List.copyOf(blocks));
  }

  /** The verdict, the checks behind it, and the evidence against each contender that is wrong. */
  public Document.Section verdict() {
    Verdict verdict = report.verdict();
    List<String> items = Stream.concat(verdict.basis().stream(), verdict.gaps().stream()).toList();
    List<Block> blocks = new ArrayList<>(List.of(new Document.Bullets(items)));
    new Evidence(report).sections().forEach(blocks::add);
    Tone tone =
        switch (verdict.kind()) {
          case AGREE -> Tone.GOOD;
          case DISAGREE -> Tone.BAD;
          case INCONCLUSIVE -> Tone.UNSURE;
        };
    return new Document.Section("Verdict: " + verdict.kind(), tone, "", blocks);
  }

  /** The last puzzle's optimum that is known, or failing that the last puzzle's bound. */
  private Optional<Bound> bound() {
    return report.puzzles().stream()
        .flatMap(instance -> Bound.of(report, instance).stream())
        .max(Comparator.comparing(Bound::optimal).thenComparing(Bound::instance));
  }

  private String headline(Bound bound) {
    return "On " + report.phrase(bound.instance()) + ": " + bound.label();
  }

  /** What no table shows: whether a lead is real, whether trees match, and what to distrust. */
  private List<Paragraph> commentary() {
    TimingNotes times = new TimingNotes(report);
    Trees trees = new Trees(report);
    List<Paragraph> paragraphs = new ArrayList<>();
    times.fastest().map(Paragraph::new).ifPresent(paragraphs::add);
    trees.matching().map(Paragraph::new).ifPresent(paragraphs::add);
    Stream.concat(trees.differing(), times.warnings().stream())
        .forEach(
            text -> paragraphs.add(new Paragraph("Warning: " + Text.printable(text), Tone.UNSURE)));
    return paragraphs;
  }

  /** A row for each cell while that is short, and otherwise a matrix. */
  private Table briefTable() {
    if (report.layout().equals(Layout.DEFAULT)
        && !report.hasSeeds()
        && report.cells().size() <= MOST_DETAILED_CELLS) {
      return new Tables(report).cells(false);
    }
    List<Metric> chosen = report.layout().metrics();
    return new Tables(report).matrix(chosen.isEmpty() ? briefMetrics() : chosen);
  }

  private List<Metric> briefMetrics() {
    if (report.optimizes()) {
      return report.measured(List.of(Metric.OBJECTIVE, Metric.IMPROVEMENTS, Metric.FAILURES));
    } else if (!report.hasSeeds()) {
      return report.measured(List.of(Metric.TIME, Metric.FAILURES)).subList(0, 1);
    }
    return report.measures(Metric.STUCK)
        ? report.measured(List.of(Metric.STEPS, Metric.STUCK, Metric.SOLVED))
        : report.measured(List.of(Metric.FAILURES, Metric.TIME));
  }

  /** One matrix of the chosen metrics or of an objective's, or else one for each usual metric. */
  private List<Table> matrices(List<Metric> usual) {
    List<Metric> together = report.layout().metrics();
    if (together.isEmpty() && report.optimizes()) {
      together = report.measured(OF_A_BEST_BOARD);
    }
    return (together.isEmpty() ? usual.stream().map(List::of) : Stream.of(together))
        .map(new Tables(report)::matrix)
        .toList();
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
        (source, names) -> {
          String who = Text.shorten(String.join(", ", names), 120);
          files.add(new Document.Listing(source.getKey(), who, source.getValue()));
        });
    return new Document.Listings(files);
  }

  private List<Paragraph> machines() {
    return report.results().machines().stream()
        .map(machine -> new Paragraph(machine.describe(), Tone.MUTED))
        .toList();
  }
}
