package queenslab.tools.generate;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import queenslab.compare.results.AtomicFiles;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.puzzle.Generator;

/**
 * A set of seeded random puzzles.
 *
 * @param givens numbers of givens, in ascending order
 * @param each how many puzzles each of those gets, with seeds counting up
 */
public record RandomPuzzles(
    Generator kind, int n, List<Integer> givens, long firstSeed, long each) {
  public static final int MOST = 10_000;

  public RandomPuzzles {
    if (each > MOST / givens.size()) {
      throw new BadInputException(
          "--instances may be at most " + Text.number(MOST / givens.size()) + ", not " + each);
    }
  }

  public long size() {
    return each * givens.size();
  }

  /** The text of the set's only puzzle. */
  public String only() {
    if (size() > 1) {
      throw new BadInputException("several puzzles need a folder: add -o FOLDER");
    }
    return kind.generate(n, givens.get(0), firstSeed);
  }

  public void saveIn(Path folder) {
    // The most givens come first, so that too wide a range fails before any file is written.
    for (int i = givens.size() - 1; i >= 0; i--) {
      for (long seed = firstSeed; seed < firstSeed + each; seed++) {
        Path file = folder.resolve(kind + "-" + n + "-" + givens.get(i) + "-" + seed + ".param");
        AtomicFiles.saveNew(Map.of(file, kind.generate(n, givens.get(i), seed)));
      }
    }
  }
}
