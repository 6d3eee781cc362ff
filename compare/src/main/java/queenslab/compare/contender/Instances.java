package queenslab.compare.contender;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import queenslab.compare.results.Instance;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.text.Text;
import queenslab.formats.puzzle.PuzzleFiles;
import queenslab.formats.puzzle.PuzzleFolders;

/** A comparison's instances, and the puzzles of those that could be read. */
public final class Instances {
  private static final int MOST = 10_000;

  private final List<Instance> instances = new ArrayList<>();
  private final Map<Integer, Puzzle> puzzles = new TreeMap<>();
  private final UnaryOperator<Puzzle> addGivens;
  private final Consumer<String> notes;

  public Instances(UnaryOperator<Puzzle> addGivens, Consumer<String> notes) {
    this.addGivens = addGivens;
    this.notes = notes;
  }

  public Instances addSizes(List<Integer> sizes) {
    sizes.forEach(n -> add("", Puzzle.of(n)));
    return this;
  }

  /**
   * A file that cannot be read costs only its own instance, unless none can be read.
   *
   * @param paths files and folders
   * @param diagonals how many of each file's excluded diagonals to take. Empty takes them all.
   */
  public Instances addFiles(List<Path> paths, List<Integer> diagonals) {
    List<Path> files =
        paths.stream()
            .flatMap(path -> PuzzleFolders.filesIn(path, notes).stream())
            .distinct()
            .toList();
    List<OptionalInt> prefixes =
        diagonals.isEmpty()
            ? List.of(OptionalInt.empty())
            : diagonals.stream().map(OptionalInt::of).toList();
    if ((long) files.size() * prefixes.size() > MOST) {
      throw new BadInputException("one comparison takes at most " + Text.count(MOST, "instance"));
    }
    Map<String, Long> uses = files.stream().collect(groupingBy(Instances::shortName, counting()));

    for (Path file : files) {
      String name = uses.getOrDefault(shortName(file), 1L) > 1 ? file.toString() : shortName(file);
      for (OptionalInt prefix : prefixes) {
        read(name + (prefixes.size() > 1 ? " d=" + prefix.getAsInt() : ""), file, prefix);
      }
    }
    if (puzzles.isEmpty()) {
      throw new BadInputException(String.valueOf(instances.get(0).problem()));
    }
    return this;
  }

  public List<Instance> instances() {
    return Collections.unmodifiableList(instances);
  }

  /** By the index of their instances. */
  public Map<Integer, Puzzle> puzzles() {
    return Collections.unmodifiableMap(puzzles);
  }

  private static String shortName(Path file) {
    return String.valueOf(file.getFileName());
  }

  private void read(String name, Path file, OptionalInt diagonals) {
    try {
      PuzzleFiles.Reading reading = PuzzleFiles.read(file, diagonals);
      reading.notes().forEach(notes);
      add(name, reading.puzzle());
    } catch (BadInputException e) {
      instances.add(Instance.unreadable(name, String.valueOf(e.getMessage())));
    }
  }

  private void add(String name, Puzzle base) {
    Puzzle puzzle = addGivens.apply(base);
    Instance instance = Instance.of(name, puzzle);
    puzzles.put(instances.size(), puzzle);
    instances.add(instance);
    OpenSquares.reduced(puzzle)
        .contradiction()
        .ifPresent(
            why -> notes.accept(instance.phrase() + " has no solution, because " + why + "."));
  }
}
