package queenslab.coursework;

import static queenslab.coursework.java.JavaWork.prefer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import queenslab.core.BadInputException;
import queenslab.coursework.java.Compilation;
import queenslab.formats.TextFiles;

/**
 * The text of one submission: a file, and the Java files near it that it needs.
 *
 * @param name the student's folder, if that holds one submission, and otherwise the file
 * @param sources text by file name
 * @param problem why there is nothing to read, or ""
 */
public record SourceFiles(String name, Path file, Map<String, String> sources, String problem) {
  private static final int MOST_MEGABYTES = 1;
  private static final int MOST_FILES = 2000;
  private static final Pattern NOT_WORK =
      Pattern.compile("\\..*|__MACOSX|target|(module|package)-info\\.java");
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?s).*(\\bvoid\\s+main\\s*\\(|\\[\\]\\s*\\w+\\s*\\(\\s*\\w+"
              + " \\w+,\\s*int\\b|NQueens\\s*\\(\\s*int|\\bsolve\\b[^;]*(satisfy|imize)).*");

  /** A file that was named by itself. */
  static SourceFiles ofFile(Path file) {
    return read(file, () -> list(file.toAbsolutePath().resolveSibling("."), 1));
  }

  /** Each file in the folder is a submission, and each subfolder is a student's. */
  static List<SourceFiles> ofClass(Path folder) {
    List<Path> loose = list(folder, 1);
    List<SourceFiles> all = new ArrayList<>(withoutHelpers(readAll(loose, loose)));
    for (Path student : walk(folder, 1, Files::isDirectory)) {
      all.addAll(ofStudent(student));
    }
    if (all.stream().allMatch(one -> one.sources.isEmpty() && Files.isDirectory(one.file))) {
      throw new BadInputException(folder + ": the folder has no .java or .mzn files");
    }
    all.sort(Comparator.comparing(SourceFiles::name));
    return all;
  }

  /** A project may hold other exercises, and classes that are only there to be used. */
  private static List<SourceFiles> ofStudent(Path folder) {
    List<Path> files = list(folder, Integer.MAX_VALUE);
    if (files.isEmpty()) {
      return List.of(
          new SourceFiles("" + folder, folder, Map.of(), "it has no .java or .mzn file"));
    }
    List<Path> entries = prefer(files, file -> ENTRY.matcher(textOrNothing(file)).matches());
    List<Path> onTopic =
        prefer(
            entries, file -> (file.getFileName() + textOrNothing(file)).matches("(?is).*queen.*"));
    List<SourceFiles> found = withoutHelpers(readAll(onTopic, files));
    SourceFiles first = found.get(0);
    return found.size() > 1
        ? found
        : List.of(new SourceFiles("" + folder, first.file, first.sources, first.problem));
  }

  private static List<SourceFiles> readAll(List<Path> files, List<Path> near) {
    List<SourceFiles> all = new ArrayList<>();
    for (Path file : files) {
      try {
        all.add(read(file, () -> near));
      } catch (BadInputException e) {
        all.add(new SourceFiles("" + file, file, Map.of(), String.valueOf(e.getMessage())));
      }
    }
    return all;
  }

  /** Other files are brought in only if it needs them: they may be other people's. */
  private static SourceFiles read(Path file, Supplier<List<Path>> near) {
    String text = TextFiles.read(file, MOST_MEGABYTES);
    Map<String, String> sources = new TreeMap<>(Map.of(nameOf(file), text));
    if (isJava(file) && !Compilation.of(Map.copyOf(sources)).succeeded()) {
      List<Path> others = near.get().stream().filter(SourceFiles::isJava).toList();
      Deque<String> unread = new ArrayDeque<>(List.of(text));
      while (!unread.isEmpty()) {
        String user = unread.pop();
        for (Path other : others) {
          if (!sources.containsKey(nameOf(other)) && needs(user, other)) {
            unread.add(textOrNothing(other));
            sources.put(nameOf(other), unread.getLast());
          }
        }
      }
    }
    return new SourceFiles("" + file, file, sources, "");
  }

  /** Whether code uses that file's class, and does not have one of that name from elsewhere. */
  private static boolean needs(String text, Path file) {
    String code = Compilation.code(text);
    String type = Pattern.quote(nameOf(file).replace(".java", ""));
    return Pattern.compile("\\b" + type + "\\b").matcher(code).find()
        && !Pattern.compile(
                "\\b((class|record|enum|interface)\\s+|(choco|ortools)[\\w.]*\\.)" + type + "\\b")
            .matcher(code)
            .find();
  }

  private static List<SourceFiles> withoutHelpers(List<SourceFiles> all) {
    return prefer(
        all,
        one ->
            ENTRY.matcher(one.sources.getOrDefault(nameOf(one.file), "")).matches()
                || all.stream()
                    .noneMatch(
                        user -> !user.equals(one) && user.sources.containsKey(nameOf(one.file))));
  }

  private static List<Path> list(Path folder, int depth) {
    return walk(
        folder, depth, file -> nameOf(file).matches(".*\\.(java|mzn)") && !Files.isDirectory(file));
  }

  private static List<Path> walk(Path folder, int depth, Predicate<Path> wanted) {
    try (Stream<Path> paths = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> found =
          paths
              .skip(1)
              .filter(
                  path ->
                      StreamSupport.stream(folder.relativize(path).spliterator(), false)
                          .noneMatch(part -> NOT_WORK.matcher(part.toString()).matches()))
              .filter(wanted)
              .limit(MOST_FILES + 1)
              .sorted()
              .toList();
      if (found.size() > MOST_FILES) {
        throw new BadInputException(
            folder + ": a folder may hold at most " + MOST_FILES + " files");
      }
      return found;
    } catch (IOException e) {
      throw new BadInputException(folder + ": " + TextFiles.cause(e));
    } catch (UncheckedIOException e) {
      throw new BadInputException(folder + ": " + e.getMessage());
    }
  }

  /** A file that cannot be read says so when its own turn comes. */
  private static String textOrNothing(Path file) {
    try {
      return TextFiles.read(file, MOST_MEGABYTES);
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  static boolean isJava(Path file) {
    return nameOf(file).endsWith(".java");
  }

  static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
