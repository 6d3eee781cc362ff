package queenslab.coursework.handin;

import static queenslab.coursework.java.JavaWork.prefer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.HandIn;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.java.Compilation;
import queenslab.formats.TextFiles;

/**
 * The text of one submission: the program that is judged, and the source files that it needs.
 *
 * @param file the program's path in its copy, or the user's own path to it
 * @param sources text by file name
 * @param problem why there is nothing to run, or ""
 */
public record SourceFiles(
    String name,
    String file,
    Map<String, String> sources,
    String problem,
    @Nullable HandIn handIn) {
  private static final int MOST_LISTED = 8;
  private static final Pattern TEST =
      Pattern.compile("(?i:(.*/)?tests?([_./].*)|.*[_.]tests?\\.\\w+)|.*Tests?\\.java");

  /** The user's own file, which runs where it is. */
  public static SourceFiles ofFile(Path path) {
    Upload file = new Upload("" + path.getFileName(), path.toAbsolutePath().normalize(), "");
    Map<String, String> sources = new TreeMap<>(Map.of(file.name(), TextFiles.read(path, 1)));
    if (language(file) == Language.JAVA) {
      sources.putAll(sources(withHelpers(file, beside(path))));
    }
    return new SourceFiles("" + path, "" + path.toAbsolutePath(), sources, "", null);
  }

  /** One program from all that a student handed in, which may hold other exercises too. */
  public static SourceFiles of(Student student, boolean alone) {
    String name = student.label();
    List<Upload> own = listed(student.folder(), Integer.MAX_VALUE);
    List<Upload> files = alone ? withHelpers(own.get(0), beside(Path.of(name))) : own;
    List<String> unread = student.problem().isEmpty() ? List.of() : List.of(student.problem());
    List<String> remarks = new ArrayList<>(student.remarks());
    Map<String, String> copy = new TreeMap<>();
    HandIn handIn =
        new HandIn(student.name(), student.id(), student.key(), copy, remarks, List.of());
    try {
      Upload program = choose(files, remarks).orElseThrow(() -> nothingToRun(files, unread));
      // The program starts at the top of its copy, and finds the files beside it there too.
      String folder = FilenameUtils.getPath(program.name());
      files.forEach(file -> copy.put(file.name(), "" + file.content()));
      Set<String> tops = new HashSet<>(files.stream().map(Upload::top).toList());
      files.stream()
          .filter(file -> file.name().startsWith(folder))
          .map(file -> file.named(file.name().substring(folder.length())))
          .filter(file -> !tops.contains(file.top()))
          .forEach(file -> copy.put(file.name(), "" + file.content()));
      return new SourceFiles(
          name, program.name(), sources(withHelpers(program, files)), "", handIn);
    } catch (BadInputException e) {
      copy.clear();
      return new SourceFiles(name, "", Map.of(), String.valueOf(e.getMessage()), handIn);
    }
  }

  private static List<Upload> beside(Path file) {
    return listed(file.toAbsolutePath().normalize().resolveSibling(".").normalize(), 1);
  }

  private static List<Upload> listed(Path folder, int depth) {
    try (Stream<Path> files = Files.walk(folder, depth)) {
      return files
          .filter(Files::isRegularFile)
          .sorted()
          .map(file -> new Upload("" + folder.relativize(file), file, ""))
          .toList();
    } catch (IOException unlisted) {
      return List.of();
    }
  }

  private static Optional<Upload> choose(List<Upload> files, List<String> remarks) {
    List<Upload> programs = files.stream().filter(SourceFiles::isProgram).toList();
    if (programs.isEmpty()) {
      // The compiler says best what such a file lacks.
      programs =
          files.stream()
              .filter(
                  file -> language(file) == Language.JAVA || language(file) == Language.MINIZINC)
              .toList();
    }
    if (programs.size() <= 1) {
      return programs.stream().findFirst();
    }
    Map<Upload, List<Upload>> parts = new HashMap<>();
    List<Upload> likely = prefer(programs, file -> !TEST.matcher(file.name()).matches());
    likely.forEach(file -> parts.put(file, reachedFrom(file, files)));
    Function<Upload, List<Upload>> partsOf = file -> parts.getOrDefault(file, List.of());
    likely = prefer(likely, file -> mentionsQueens(partsOf.apply(file)));
    List<Upload> users = likely;
    likely =
        prefer(
            likely,
            file ->
                users.stream()
                    .noneMatch(user -> !user.equals(file) && partsOf.apply(user).contains(file)));
    likely = prefer(likely, file -> file.fileName().matches("(?i).*(queen|main).*"));
    Upload taken = Collections.min(likely, Comparator.comparing(file -> file.name().length()));
    remarks.add("Of " + listed(programs) + ", " + taken.name() + " was taken.");
    return Optional.of(taken);
  }

  private static boolean mentionsQueens(List<Upload> files) {
    return files.stream()
        .anyMatch(file -> (file.fileName() + textOrNothing(file)).matches("(?is).*queen.*"));
  }

  private static BadInputException nothingToRun(List<Upload> files, List<String> unread) {
    if (!unread.isEmpty()) {
      return new BadInputException(unread.get(0));
    }
    // A source file that cannot be read has a better reason to give.
    boolean code =
        !sources(files.stream().filter(file -> language(file) != null).toList()).isEmpty();
    return new BadInputException(
        "it has nothing to run. It holds "
            + (files.isEmpty() ? "no files" : listed(files))
            + (code ? ", with no `main` or nothing that prints." : "."));
  }

  private static String listed(List<Upload> files) {
    List<String> names =
        new ArrayList<>(files.stream().limit(MOST_LISTED).map(Upload::name).toList());
    if (files.size() > MOST_LISTED) {
      names.add(files.size() - MOST_LISTED + " more");
    }
    return Text.list(names, "and");
  }

  static boolean isProgram(Upload file) {
    Language language = language(file);
    return language != null && language.isProgram(textOrNothing(file));
  }

  /** A file, and then those near it that it needs. The others may be other people's. */
  static List<Upload> withHelpers(Upload file, List<Upload> near) {
    List<Upload> reached = reachedFrom(file, near);
    String text = textOrNothing(file);
    return reached.size() > 1
            && language(file) == Language.JAVA
            && Compilation.of(Map.of(file.fileName(), text)).succeeded()
        ? reached.stream().filter(one -> one.equals(file) || language(one) == null).toList()
        : reached;
  }

  private static List<Upload> reachedFrom(Upload file, List<Upload> near) {
    // Of two files with one name, the one in the program's own folder is meant.
    String folder = FilenameUtils.getPath(file.name());
    List<Upload> nearest =
        near.stream().sorted(Comparator.comparing(one -> !one.name().startsWith(folder))).toList();
    List<Upload> reached = new ArrayList<>(List.of(file));
    for (int next = 0; next < reached.size(); next++) {
      Language language = language(reached.get(next));
      if (language == null) {
        continue;
      }
      String text = textOrNothing(reached.get(next));
      for (Upload other : nearest) {
        if (reached.stream().noneMatch(one -> one.fileName().equals(other.fileName()))
            && needs(language, text, other)) {
          reached.add(other);
        }
      }
    }
    return reached;
  }

  private static boolean needs(Language language, String text, Upload other) {
    Language its = language(other);
    boolean named = language.needs(text, other.fileName());
    return (language.isLinked() && its != null && its.isLinked())
        ? !isProgram(other) && (named || Language.calls(text, textOrNothing(other)))
        : named;
  }

  /** Java is compiled in memory, by bare names. The others keep their paths. */
  private static Map<String, String> sources(List<Upload> files) {
    Map<String, String> sources = new TreeMap<>();
    for (Upload file : files) {
      if (language(file) != null
          && (language(file) == Language.JAVA) == (language(files.get(0)) == Language.JAVA)) {
        sources.put(language(file) == Language.JAVA ? file.fileName() : file.name(), text(file));
      }
    }
    return sources;
  }

  private static String text(Upload file) {
    try {
      return language(file) == Language.NOTEBOOK
          ? Language.codeCells(TextFiles.read(file.content(), 100))
          : TextFiles.read(file.content(), 1);
    } catch (BadInputException e) {
      throw new BadInputException(
          file.name() + ": " + String.valueOf(e.getMessage()).replace(file.content() + ": ", ""));
    }
  }

  /** A file that cannot be read says so when its own turn comes. */
  static String textOrNothing(Upload file) {
    try {
      return file.problem().isEmpty() ? text(file) : "";
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  private static @Nullable Language language(Upload file) {
    return Language.of(file.name()).orElse(null);
  }
}
