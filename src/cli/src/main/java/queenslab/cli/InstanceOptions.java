package queenslab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queenslab.compare.internal.results.Instance;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.text.Text;
import queenslab.formats.PuzzleFiles;
import queenslab.formats.TextFiles;

/** The options that list a comparison's puzzles. */
final class InstanceOptions {
  private static final int MOST_INSTANCES = 10_000;
  private static final Pattern NOT_A_PUZZLE =
      Pattern.compile("(?i)\\..*|readme.*|licen[cs]e.*|thumbs\\.db|desktop\\.ini|__MACOSX");

  @Option(
      names = "-n",
      paramLabel = "SIZES",
      converter = Values.Sizes.class,
      description = "8, 4..12, 10,15,20 or 10..45:5. Default: 4..10.")
  private Values.@Nullable Range sizes;

  @Mixin private Givens givens = new Givens();

  @Option(
      names = "--file",
      paramLabel = "PATH",
      description = "A puzzle file, or a folder of them. May be repeated.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--diagonals",
      paramLabel = "D",
      description = "Take the first D diagonals of each excluded-diagonals file. May be a range.")
  private Values.@Nullable Range diagonals;

  /** The instances, and the puzzles of those that could be read, by index. */
  record Loaded(List<Instance> instances, Map<Integer, Puzzle> puzzles) {
    private void add(String file, Puzzle puzzle) {
      puzzles.put(instances.size(), puzzle);
      instances.add(Instance.of(file, puzzle));
    }
  }

  Loaded load(Terminal terminal) {
    Loaded loaded = new Loaded(new ArrayList<>(), new TreeMap<>());
    if (paths.isEmpty()) {
      if (diagonals != null) {
        throw new BadInputException("--diagonals needs --file");
      }
      // A square means something only on a known board, and chess squares suggest the usual one.
      List<Integer> usual = givens.isEmpty() ? List.of(4, 5, 6, 7, 8, 9, 10) : List.of(8);
      for (int n : sizes != null ? sizes.values() : usual) {
        loaded.add("", givens.addTo(Puzzle.of(n)));
      }
    } else if (sizes != null) {
      throw new BadInputException("give either -n or --file, not both: a file has its own size");
    } else {
      loadFiles(loaded, terminal);
    }
    loaded.puzzles.forEach(
        (index, puzzle) ->
            OpenSquares.reduced(puzzle)
                .contradiction()
                .ifPresent(
                    why ->
                        terminal.note(
                            loaded.instances.get(index).phrase()
                                + " has no solution, because "
                                + why
                                + ".")));
    return loaded;
  }

  private void loadFiles(Loaded loaded, Terminal terminal) {
    List<Path> files =
        paths.stream().flatMap(path -> filesIn(path, terminal).stream()).distinct().toList();
    List<OptionalInt> prefixes =
        diagonals == null
            ? List.of(OptionalInt.empty())
            : diagonals.values().stream().map(OptionalInt::of).toList();
    if ((long) files.size() * prefixes.size() > MOST_INSTANCES) {
      throw new BadInputException(
          "one comparison takes at most " + Text.count(MOST_INSTANCES, "instance"));
    }
    Map<String, Long> uses =
        files.stream()
            .collect(
                Collectors.groupingBy(
                    file -> String.valueOf(file.getFileName()), Collectors.counting()));
    for (Path file : files) {
      for (OptionalInt prefix : prefixes) {
        String shortName = String.valueOf(file.getFileName());
        String name =
            (uses.getOrDefault(shortName, 1L) > 1 ? file.toString() : shortName)
                + (prefixes.size() > 1 ? " d=" + prefix.getAsInt() : "");
        try {
          PuzzleFiles.Reading reading = PuzzleFiles.read(file, prefix);
          reading.notes().forEach(terminal::note);
          loaded.add(name, givens.addTo(reading.puzzle()));
        } catch (BadInputException e) {
          loaded.instances.add(Instance.unreadable(name, String.valueOf(e.getMessage())));
        }
      }
    }
    if (loaded.puzzles.isEmpty()) {
      throw new BadInputException(String.valueOf(loaded.instances.get(0).problem()));
    }
  }

  private static List<Path> filesIn(Path path, Terminal terminal) {
    if (!Files.exists(path)) {
      throw new BadInputException(path + ": no such file or folder");
    }
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> listing = Files.list(path)) {
      List<Path> entries =
          listing
              .filter(entry -> !NOT_A_PUZZLE.matcher(String.valueOf(entry.getFileName())).matches())
              .sorted(Comparator.comparing(InstanceOptions::naturalOrder))
              .toList();
      List<Path> files =
          entries.stream()
              .filter(entry -> Files.isRegularFile(entry) || !Files.exists(entry))
              .toList();
      entries.stream()
          .filter(entry -> !files.contains(entry))
          .forEach(
              entry ->
                  terminal.note(
                      "Skipping "
                          + entry
                          + ", which is not a file. A folder needs a --file of its own."));
      if (files.isEmpty()) {
        throw new BadInputException(path + ": the folder has no puzzle files");
      }
      return files;
    } catch (IOException e) {
      throw new BadInputException(path + ": " + TextFiles.cause(e));
    }
  }

  /** Puts 9 before 10. */
  private static String naturalOrder(Path file) {
    return Pattern.compile("\\d{1,20}")
            .matcher(String.valueOf(file.getFileName()))
            .replaceAll(digits -> "0".repeat(20 - digits.group().length()) + digits.group())
        + file;
  }
}
