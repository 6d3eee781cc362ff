package queenslab.formats.puzzle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.core.BadInputException;
import queenslab.formats.TextFiles;

/** Finds the puzzle files that a path names. */
public final class PuzzleFolders {
  private static final Pattern NOT_A_PUZZLE =
      Pattern.compile("(?i)\\..*|readme.*|licen[cs]e.*|thumbs\\.db|desktop\\.ini|__MACOSX");
  private static final Pattern DIGITS = Pattern.compile("\\d{1,20}");

  private PuzzleFolders() {}

  /** The file itself, or a folder's files in natural order. */
  public static List<Path> filesIn(Path path, Consumer<String> notes) {
    if (!Files.exists(path)) {
      throw new BadInputException(path + ": no such file or folder");
    }
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    List<Path> files = new ArrayList<>();
    for (Path entry : entries(path)) {
      // A broken link is kept, so that reading it says what is wrong.
      if (Files.isRegularFile(entry) || !Files.exists(entry)) {
        files.add(entry);
      } else {
        notes.accept(
            "Skipping " + entry + ", which is not a file. A folder needs a --file of its own.");
      }
    }
    if (files.isEmpty()) {
      throw new BadInputException(path + ": the folder has no puzzle files");
    }
    return files;
  }

  /** What a folder holds, less hidden files, READMEs and the like. */
  public static List<Path> entries(Path folder) {
    try (Stream<Path> listing = Files.list(folder)) {
      return listing
          .filter(entry -> !NOT_A_PUZZLE.matcher(String.valueOf(entry.getFileName())).matches())
          .sorted(Comparator.comparing(PuzzleFolders::naturalOrder))
          .toList();
    } catch (IOException e) {
      throw new BadInputException(folder + ": " + TextFiles.cause(e));
    }
  }

  /** Puts 9 before 10. */
  private static String naturalOrder(Path file) {
    return DIGITS
            .matcher(String.valueOf(file.getFileName()))
            .replaceAll(digits -> "0".repeat(20 - digits.group().length()) + digits.group())
        + file;
  }
}
