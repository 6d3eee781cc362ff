package queenslab.coursework;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import queenslab.compare.Comparison;
import queenslab.compare.contender.Instances;
import queenslab.compare.contender.ModelWords;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Shard;
import queenslab.compare.worker.Sandbox;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.coursework.handin.Language;
import queenslab.coursework.handin.SourceFiles;

/** Marks a class: an untimed comparison, in which each student's work is a contender. */
public final class Marking {
  private final Results start;
  private final Map<Integer, Puzzle> puzzles;

  /** What every student's work is asked to do. */
  public record Assignment(List<Integer> sizes, Goal goal, Duration timeLimit) {}

  /** Compiles the Java, and runs none of it. An empty sandbox confines nothing. */
  public Marking(List<SourceFiles> download, Assignment assignment, List<String> sandbox) {
    Instances sizes = Instances.ofSizes(assignment.sizes(), UnaryOperator.identity(), note -> {});
    puzzles = sizes.puzzles();
    Task sample = Task.of(Puzzle.of(assignment.sizes().get(0)), assignment.goal());
    List<NamedContender> students =
        download.stream()
            .flatMap(files -> Submissions.ofStudent(files, ModelWords.of(""), sample).stream())
            .map(one -> one.handedIn(requireNonNull(one.handIn()).confinedBy(sandbox)))
            .toList();
    RunOptions options =
        new RunOptions(assignment.timeLimit().toNanos() / 1e9, null, null, 0, false, null)
            .untimed();
    start =
        Results.empty(
            new Experiment(
                assignment.goal(),
                false,
                null,
                sizes.instances(),
                students,
                options,
                "queens mark"),
            Shard.WHOLE);
  }

  /** A sandbox that holds the tools that this class needs, and hides its download. */
  public static List<String> sandbox(List<SourceFiles> download, Path source) {
    List<Language> languages =
        download.stream().flatMap(files -> Language.of(files.file()).stream()).distinct().toList();
    return Sandbox.line(
        languages.stream().flatMap(language -> language.tool().stream()).toList(),
        languages.stream().flatMap(language -> language.libraries().stream()).distinct().toList(),
        source);
  }

  /** The results before anything has run. */
  public Results start() {
    return start;
  }

  public Results complete(BooleanSupplier cancelled, Comparison.Observer observer) {
    return new Comparison(start, puzzles, cancelled, observer).complete();
  }
}
