package queenslab.compare.results;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads and writes saved results. */
public final class ResultsFile {
  private static final List<AddedField> ADDED =
      List.of(
          new AddedField(2, "experiment/contenders/*/scripts", "null"),
          new AddedField(2, "experiment/contenders/*/procedure", "null"),
          new AddedField(2, "experiment/instances/*/drawing", "[]"),
          new AddedField(2, "references/*/boards", "[]"),
          new AddedField(2, "experiment/objective", "null"),
          new AddedField(2, "cells/*/answer/best", "null"),
          new AddedField(2, "experiment/procedure/timed", "true"),
          new AddedField(2, "experiment/procedure/forks", "1"),
          new AddedField(2, "cells/*/answer/review", "null"),
          new AddedField(2, "experiment/contenders/*/answer", "null"),
          new AddedField(2, "witnesses/*/also_fits", "[]"),
          new AddedField(2, "cells/*/answer/timing/fork_starts", "[0]"),
          // Version 2 is written with this field, and read with or without it.
          new AddedField(3, "cells/*/answer/timing/held_up", "0"));

  private static final SavedFormat<Results> FORMAT =
      new SavedFormat<>("queens-lab-results", 2, Results.class, ADDED);

  private ResultsFile() {}

  public static String toJson(Results results) {
    return FORMAT.write(results);
  }

  public static Results read(Path file) {
    Results results = FORMAT.read(file);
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
