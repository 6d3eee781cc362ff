package queenslab.compare.results;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads and writes saved results. */
public final class ResultsFile {
  private static final SavedFormat<Results> FORMAT =
      new SavedFormat<>("queens-lab-results", 4, Results.class, ResultsMigrations::upgrade);

  private ResultsFile() {}

  public static String toJson(Results all) {
    return FORMAT.write(all);
  }

  public static Results read(Path file) {
    Results saved = requireConsistent(FORMAT.read(file), file);
    return requireConsistent(saved.with(saved.log()), file);
  }

  private static Results requireConsistent(Results results, Path file) {
    int instances = results.experiment().instances().size();
    int contenders = results.experiment().contenders().size();
    Set<List<Integer>> seen = new HashSet<>();
    boolean consistent = instances > 0 && contenders > 0;
    for (Cell cell : results.cells()) {
      consistent &= below(cell.instance(), instances) && below(cell.contender(), contenders);
      consistent &= below(cell.machine(), results.machines().size());
      consistent &= seen.add(List.of(cell.instance(), cell.contender()));
    }
    for (Witness witness : results.witnesses()) {
      consistent &= below(witness.instance(), instances) && below(witness.contender(), contenders);
      consistent &= isSquare(witness.drawing());
    }
    consistent &= results.references().stream().allMatch(one -> below(one.instance(), instances));
    consistent &= results.experiment().instances().stream().allMatch(at -> isSquare(at.drawing()));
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
