package queenslab.compare.internal.results;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import queenslab.core.BadInputException;

/** Makes one set of results from several files. */
public final class Combine {
  private Combine() {}

  /** Joins the shards of one experiment. A cell that stands in two parts counts once. */
  public static Results shards(Map<Path, Results> parts, Consumer<String> notes) {
    Map.Entry<Path, Results> first = parts.entrySet().iterator().next();
    int count = first.getValue().shard().count();
    Results merged = Results.empty(first.getValue().experiment(), Shard.WHOLE);
    ShardRoll roll = new ShardRoll(count);
    Set<List<Integer>> seen = new HashSet<>();
    for (Map.Entry<Path, Results> entry : parts.entrySet()) {
      Results part = entry.getValue();
      Optional<String> difference =
          part.shard().count() == count
              ? merged.experiment().difference(part.experiment())
              : Optional.of("the number of shards differs");
      if (difference.isPresent()) {
        throw new BadInputException(
            entry.getKey()
                + " and "
                + first.getKey()
                + " are parts of different jobs: "
                + difference.get());
      }
      roll.add(part.shard(), part.cells().size() == part.planned().size());
      merged =
          add(
              merged,
              part,
              instance -> instance,
              0,
              cell -> seen.add(List.of(cell.instance(), cell.contender())));
    }
    roll.notes().forEach(notes);
    return merged;
  }

  /** Sets runs side by side: each one's contenders, labelled with its file, on all the puzzles. */
  public static Results sideBySide(List<Path> files, List<Results> runs) {
    Experiment first = runs.get(0).experiment();
    Map<String, Instance> instances = new LinkedHashMap<>();
    List<Entrant> contenders = new ArrayList<>();
    boolean namesDiffer = files.stream().map(Path::getFileName).distinct().count() == files.size();
    for (int run = 0; run < runs.size(); run++) {
      Experiment experiment = runs.get(run).experiment();
      if (experiment.goal() != first.goal() || experiment.unique() != first.unique()) {
        throw new BadInputException(
            files.get(run)
                + " and "
                + files.get(0)
                + " have different goals, so their answers and times cannot be set side by side");
      }
      String label =
          namesDiffer
              ? String.valueOf(files.get(run).getFileName()).replaceFirst("\\.json$", "")
              : "run " + (run + 1);
      experiment.instances().forEach(instance -> instances.putIfAbsent(key(instance), instance));
      experiment
          .contenders()
          .forEach(
              contender ->
                  contenders.add(
                      contender
                          .named(contender.name() + " (" + label + ")")
                          .runBy(experiment.procedureOf(contender))));
    }
    List<Instance> sorted =
        instances.values().stream()
            .sorted(
                Comparator.comparingInt(
                    instance -> instance.file().isEmpty() ? instance.n() : Integer.MAX_VALUE))
            .toList();
    List<String> keys = sorted.stream().map(Combine::key).toList();
    String commands = runs.stream().map(run -> run.experiment().command()).collect(joining("\n"));
    Results all =
        Results.empty(
            new Experiment(
                first.goal(), first.unique(), sorted, contenders, first.procedure(), commands),
            Shard.WHOLE);
    int offset = 0;
    for (Results run : runs) {
      all =
          add(
              all,
              run,
              instance -> keys.indexOf(key(run.instance(instance))),
              offset,
              cell -> true);
      List<String> own = run.experiment().instances().stream().map(Combine::key).toList();
      for (int contender = 0; contender < run.experiment().contenders().size(); contender++) {
        for (int instance = 0; instance < keys.size() && !run.machines().isEmpty(); instance++) {
          if (!own.contains(keys.get(instance))) {
            all =
                all.with(
                    instance,
                    offset + contender,
                    run.machines().get(0),
                    Answer.none(Status.UNSUPPORTED, "not part of that run"));
          }
        }
      }
      offset += run.experiment().contenders().size();
    }
    return all;
  }

  private static String key(Instance instance) {
    return instance.file() + " " + instance.fingerprint();
  }

  private static Results add(
      Results to,
      Results part,
      IntUnaryOperator instanceIndex,
      int contenderOffset,
      Predicate<Cell> wanted) {
    Results all = to;
    for (Cell cell : part.cells()) {
      if (wanted.test(cell)) {
        int instance = instanceIndex.applyAsInt(cell.instance());
        int contender = cell.contender() + contenderOffset;
        all = all.with(instance, contender, part.machines().get(cell.machine()), cell.answer());
        for (Witness witness : part.witnesses()) {
          if (witness.instance() == cell.instance() && witness.contender() == cell.contender()) {
            all =
                all.with(
                    new Witness(
                        instance,
                        contender,
                        witness.description(),
                        witness.drawing(),
                        witness.cause()));
          }
        }
      }
    }
    for (Reference reference : part.references()) {
      all =
          all.with(
              new Reference(
                  instanceIndex.applyAsInt(reference.instance()),
                  reference.count(),
                  reference.digest()));
    }
    return all;
  }
}
