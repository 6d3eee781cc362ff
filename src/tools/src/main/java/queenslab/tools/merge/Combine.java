package queenslab.tools.merge;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import queenslab.compare.check.Reruns;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Machine;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Reference;
import queenslab.compare.results.Results;
import queenslab.compare.results.Shard;
import queenslab.compare.results.Status;
import queenslab.compare.results.Witness;
import queenslab.core.BadInputException;

/** Makes one set of results from several files. */
public final class Combine {
  private Combine() {}

  /**
   * Joins the shards of one experiment. A cell that stands in two parts counts once, and is wrong
   * if its copies disagree.
   */
  static Results shards(Map<Path, Results> parts, Consumer<String> notes) {
    ShardCoverage coverage =
        ShardCoverage.of(
            parts,
            Results::shard,
            part -> part.forksOwed() == 0,
            (first, part) -> first.experiment().difference(part.experiment(), false));
    Results merged = Results.empty(parts.values().iterator().next().experiment(), Shard.WHOLE);
    for (Map.Entry<Path, Results> part : parts.entrySet()) {
      requireSameReferences(merged, part.getValue(), part.getKey());
      merged = add(merged, part.getValue(), instance -> instance, 0);
    }
    coverage.notes().forEach(notes);
    return merged;
  }

  /** Sets runs side by side: each one's contenders, labelled with its file, on all the puzzles. */
  public static Results sideBySide(List<Path> files, List<Results> runs) {
    Experiment first = runs.get(0).experiment();
    Map<String, Instance> instances = new LinkedHashMap<>();
    List<NamedContender> contenders = new ArrayList<>();
    boolean namesDiffer = files.stream().map(Path::getFileName).distinct().count() == files.size();
    for (int run = 0; run < runs.size(); run++) {
      Experiment experiment = runs.get(run).experiment();
      if (!experiment.asksTheSameAs(first)) {
        throw new BadInputException(
            "%s and %s have different goals, so their answers and times cannot be set side by side"
                .formatted(files.get(run), files.get(0)));
      }
      String label =
          namesDiffer
              ? String.valueOf(files.get(run).getFileName()).replaceFirst("\\.json$", "")
              : "run " + (run + 1);
      experiment.instances().forEach(instance -> instances.putIfAbsent(key(instance), instance));
      for (NamedContender one : experiment.contenders()) {
        contenders.add(
            one.named(one.name() + " (" + label + ")").runBy(experiment.procedureOf(one)));
      }
    }
    List<Instance> sorted = new ArrayList<>(instances.values());
    sorted.sort(Comparator.comparingInt(one -> one.file().isEmpty() ? one.n() : Integer.MAX_VALUE));
    List<String> keys = sorted.stream().map(Combine::key).toList();
    String commands = runs.stream().map(run -> run.experiment().command()).collect(joining("\n"));
    Experiment joint =
        new Experiment(
            first.goal(),
            first.unique(),
            first.objective(),
            sorted,
            contenders,
            first.procedure(),
            commands);
    Results all = Results.empty(joint, Shard.WHOLE);
    int offset = 0;
    for (Results run : runs) {
      all = add(all, run, instance -> keys.indexOf(key(run.instance(instance))), offset);
      List<String> own = run.experiment().instances().stream().map(Combine::key).toList();
      List<Results.Update> absent = new ArrayList<>();
      for (int contender = 0; contender < run.experiment().contenders().size(); contender++) {
        for (int instance = 0; instance < keys.size() && !run.machines().isEmpty(); instance++) {
          if (!own.contains(keys.get(instance))) {
            CellResult none = CellResult.none(Status.UNSUPPORTED, "not part of that run");
            absent.add(
                new Results.Update(
                    instance, offset + contender, run.machines().get(0), none, null, List.of()));
          }
        }
      }
      all = all.with(absent);
      offset += run.experiment().contenders().size();
    }
    return all;
  }

  private static String key(Instance instance) {
    return instance.file() + " " + instance.fingerprint();
  }

  /** Two runs of the backtracker cannot differ, unless a file or a machine is at fault. */
  private static void requireSameReferences(Results merged, Results part, Path file) {
    for (Reference reference : part.references()) {
      if (!merged.reference(reference.instance()).orElse(reference).agreesWith(reference)) {
        throw new BadInputException(
            "%s and an earlier file disagree on the backtracker's answer for %s. Run those shards again."
                .formatted(file, part.instance(reference.instance()).phrase()));
      }
    }
  }

  private static Results add(
      Results to, Results part, IntUnaryOperator instanceIndex, int contenderOffset) {
    List<Results.Update> updates = new ArrayList<>();
    for (Cell cell : part.cells()) {
      int instance = instanceIndex.applyAsInt(cell.instance());
      int contender = cell.contender() + contenderOffset;
      Machine machine = part.machines().get(cell.machine());
      CellResult answer = cell.answer();
      Cell copy = to.cell(instance, contender).orElse(null);
      if (copy != null) {
        answer = Reruns.merged(copy.answer(), answer, to.experiment().objective());
        // The machine is the one that the times are from.
        boolean copysTimes = Objects.equals(answer.timing(), copy.answer().timing());
        machine = copysTimes ? to.machines().get(copy.machine()) : machine;
      }
      Reference right = part.reference(cell.instance()).map(one -> one.at(instance)).orElse(null);
      Optional<Witness> witness = part.witness(cell.instance(), cell.contender());
      List<Witness> moved = witness.map(seen -> seen.at(instance, contender)).stream().toList();
      updates.add(new Results.Update(instance, contender, machine, answer, right, moved));
    }
    return to.with(updates);
  }
}
