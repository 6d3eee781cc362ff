package queenslab.compare.results;

import static queenslab.compare.results.SavedFormat.Migration.added;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import queenslab.compare.results.SavedFormat.Migration;

/** Reads and writes saved results. */
public final class ResultsFile {
  private static final List<Migration> MIGRATIONS =
      List.of(
          added(2, "experiment", "objective", "null"),
          added(2, "experiment/contenders/*", "procedure", "null"),
          added(2, "experiment/instances/*", "drawing", "[]"),
          added(2, "experiment/procedure", "timed", "true"),
          added(2, "experiment/procedure", "forks", "1"),
          added(2, "cells/*/answer", "best", "null"),
          added(2, "cells/*/answer", "review", "null"),
          added(2, "cells/*/answer/timing", "fork_starts", "[0]"),
          added(2, "references/*", "boards", "[]"),
          added(2, "witnesses/*", "also_fits", "[]"),
          added(3, "cells/*/answer/timing", "held_up", "0"),
          added(3, "", "log", "[]"),
          added(3, "experiment/contenders/*", "hand_in", "null"),
          Migration.at(3, "experiment/contenders/*", ResultsFile::addSpec));

  private static final SavedFormat<Saved> FORMAT =
      new SavedFormat<>("queens-lab-results", 3, Saved.class, MIGRATIONS);

  /** The fields of the results, and then what a run has added since it last wrote them all. */
  public record Saved(
      Experiment experiment,
      Shard shard,
      List<Machine> machines,
      List<Cell> cells,
      List<Reference> references,
      List<Witness> witnesses,
      List<Results.Update> log) {}

  private ResultsFile() {}

  public static String toJson(Results all) {
    return FORMAT.write(
        new Saved(
            all.experiment(),
            all.shard(),
            all.machines(),
            all.cells(),
            all.references(),
            all.witnesses(),
            List.of()));
  }

  /** Before version 3 a contender had one of three kinds, and its arguments said the rest. */
  private static void addSpec(ObjectNode old) {
    List<String> arguments = old.path("arguments").valueStream().map(JsonNode::asText).toList();
    IntFunction<String> argument = index -> old.path("arguments").path(index).asText();
    String answer = old.path("answer").textValue();
    ContenderSpec spec =
        switch (old.path("kind").asText()) {
          case "engine" ->
              new ContenderSpec.BuiltIn(argument.apply(0), old.path("tree").textValue());
          case "command" ->
              arguments.isEmpty()
                  ? new ContenderSpec.JavaProgram(answer)
                  : new ContenderSpec.Command(arguments, answer);
          case "model" ->
              switch (argument.apply(0)) {
                case "" -> new ContenderSpec.JavaMethod();
                case "unreadable" -> new ContenderSpec.Unusable(argument.apply(1));
                case "minizinc" -> new ContenderSpec.MiniZinc(argument.apply(2), argument.apply(1));
                default -> new ContenderSpec.SolverModel(argument.apply(0));
              };
          default -> null;
        };
    old.remove(List.of("kind", "arguments", "tree", "scripts", "answer"));
    old.set("spec", Json.MAPPER.valueToTree(spec));
  }

  public static Results read(Path file) {
    Saved saved = FORMAT.read(file);
    Results results =
        new Results(
            saved.experiment,
            saved.shard,
            saved.machines,
            saved.cells,
            saved.references,
            saved.witnesses);
    requireConsistent(results, file);
    return requireConsistent(results.with(saved.log), file);
  }

  private static Results requireConsistent(Results results, Path file) {
    int instances = results.experiment().instances().size();
    int contenders = results.experiment().contenders().size();
    Set<List<Integer>> seen = new HashSet<>();
    boolean consistent =
        instances > 0
            && contenders > 0
            && results.cells().stream()
                .allMatch(
                    cell ->
                        below(cell.instance(), instances)
                            && below(cell.contender(), contenders)
                            && below(cell.machine(), results.machines().size())
                            && seen.add(List.of(cell.instance(), cell.contender())))
            && results.references().stream()
                .allMatch(reference -> below(reference.instance(), instances))
            && results.witnesses().stream()
                .allMatch(
                    witness ->
                        below(witness.instance(), instances)
                            && below(witness.contender(), contenders)
                            && isSquare(witness.drawing()))
            && results.experiment().instances().stream()
                .allMatch(puzzle -> isSquare(puzzle.drawing()));
    if (!consistent) {
      throw SavedFormat.damaged(file, "its cells do not match its experiment");
    }
    return results;
  }

  private static boolean isSquare(List<String> drawing) {
    return drawing.stream()
        .allMatch(row -> row.length() == drawing.size() && row.matches("[Q*x.]*"));
  }

  private static boolean below(int index, int size) {
    return index >= 0 && index < size;
  }
}
