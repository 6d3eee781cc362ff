package queenslab.compare.results;

import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import queenslab.core.BadInputException;

/**
 * Where unfinished work goes when its output holds other work. For {@code r.json} that is {@code
 * r.unfinished.json}, then {@code r.unfinished-2.json}, and so on.
 */
public final class UnfinishedFiles {
  private UnfinishedFiles() {}

  /** The first of the names that holds nothing. */
  public static Path freePlace(Path output) {
    return place(output, file -> false);
  }

  /** The first of the names that holds no cell which these results lack. */
  public static Path placeFor(Results results, Path output) {
    return place(output, holding(saved -> answers(results).containsAll(answers(saved))));
  }

  /** Once the finished results are saved, the unfinished copies of their job are of no use. */
  public static void removeCopies(Results finished, Path output) {
    beside(output)
        .filter(
            holding(
                saved ->
                    Resumption.difference(saved, finished.experiment(), finished.shard())
                        .isEmpty()))
        .forEach(file -> file.toFile().delete());
  }

  /** Those of the names that hold something. */
  static List<Path> inUse(Path output) {
    return Stream.concat(Stream.of(output), beside(output)).filter(AtomicFiles::holdsData).toList();
  }

  private static Path place(Path output, Predicate<Path> mayReplace) {
    Path place = output;
    for (int number = 1; AtomicFiles.holdsData(place) && !mayReplace.test(place); number++) {
      String name = "" + output.getFileName();
      String stem = FilenameUtils.removeExtension(name);
      String infix = ".unfinished" + (number == 1 ? "" : "-" + number);
      place = output.resolveSibling(stem + infix + name.substring(stem.length()));
    }
    return place;
  }

  private static Stream<Path> beside(Path output) {
    String stem = FilenameUtils.removeExtension("" + output.getFileName());
    File folder = output.toAbsolutePath().resolveSibling(".").toFile();
    return Stream.ofNullable(folder.list())
        .flatMap(Stream::of)
        .filter(name -> name.matches(Pattern.quote(stem) + "\\.unfinished(-\\d+)?\\.(?i)json"))
        .sorted()
        .map(output::resolveSibling);
  }

  private static Predicate<Path> holding(Predicate<Results> test) {
    return file -> {
      try {
        return test.test(ResultsFile.read(file));
      } catch (BadInputException notResults) {
        return false;
      }
    };
  }

  private static Set<List<Object>> answers(Results results) {
    return results.cells().stream()
        .map(cell -> List.<Object>of(cell.instance(), cell.contender(), cell.answer()))
        .collect(toSet());
  }
}
