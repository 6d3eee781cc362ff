package queenslab.coursework.source;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.java.JavaWork;
import queenslab.coursework.work.Trouble;
import queenslab.formats.TextFiles;

/** The files of one person, which may hold several programs, and other exercises too. */
public record SourceFolder(Path folder, List<String> files) {
  private static final int MOST_LISTED = 8;
  private static final Pattern TEST =
      Pattern.compile("(?i:(.*/)?tests?([_./].*)|.*[_.]tests?\\.\\w+)|.*Tests?\\.java");
  private static final Pattern DOCUMENT =
      Pattern.compile("(?is).*\\.(pdf|docx?|odt|txt|md|html?|png|jpe?g)");

  public static SourceFolder of(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      return new SourceFolder(
          folder,
          all.filter(Files::isRegularFile)
              .map(file -> FilenameUtils.separatorsToUnix("" + folder.relativize(file)))
              .filter(name -> !name.matches("(?s)(.*/)?\\..*"))
              .sorted()
              .toList());
    } catch (IOException e) {
      throw new BadInputException(folder + ": " + TextFiles.cause(e));
    }
  }

  /** Copies to a folder the files beside a program that it needs. */
  public static void addHelpers(Path file, Path folder) {
    Program program = Program.of(file);
    try {
      for (String helper : program.files().subList(1, program.files().size())) {
        Files.copy(program.folder().resolve(helper), folder.resolve(helper));
      }
    } catch (IOException e) {
      throw new BadInputException(
          "cannot copy the files beside " + file + ": " + TextFiles.cause(e));
    }
  }

  public Program program(String file) {
    return Program.of(folder, file, files);
  }

  /** The files that can be started, or failing that all source files. */
  public List<String> programs() {
    List<String> sources = files.stream().filter(file -> Language.of(file).isPresent()).toList();
    List<String> programs =
        sources.stream()
            .filter(
                file ->
                    requireNonNull(Program.language(file))
                        .isProgram(Program.textOrNothing(folder, file)))
            .toList();
    return programs.isEmpty() ? sources : programs;
  }

  /**
   * The programs that may be the answer, the likeliest first. A test is one only if there is
   * nothing else, and so is a program that never mentions queens.
   */
  public List<String> candidates() {
    List<String> programs = programs();
    if (programs.isEmpty()) {
      throw nothingToRun();
    }
    programs = JavaWork.prefer(programs, file -> !TEST.matcher(file).matches());
    Map<String, List<String>> parts =
        programs.stream()
            .collect(toMap(file -> file, file -> Program.reachedFrom(folder, file, files)));
    Set<String> used =
        parts.values().stream().flatMap(all -> all.stream().skip(1)).collect(toSet());
    return JavaWork.prefer(
            programs,
            file -> requireNonNull(parts.get(file)).stream().anyMatch(this::mentionsQueens))
        .stream()
        .sorted(
            Comparator.<String, Boolean>comparing(used::contains)
                .thenComparing(file -> !FilenameUtils.getName(file).matches("(?i).*(queen|main).*"))
                .thenComparing(String::length))
        .toList();
  }

  /** The file that an exercise names, or with no name the only program. Nothing is guessed. */
  public String theOne(String name, Predicate<String> wanted) {
    List<String> found = name.isEmpty() ? programs() : files.stream().filter(wanted).toList();
    if (found.size() != 1) {
      throw new Trouble(
          Trouble.Kind.NO_SOURCE,
          (found.isEmpty() ? "the hand-in has no " : "the hand-in has more than one ")
              + (name.isEmpty() ? "program" : "source file called " + name)
              + ". It has "
              + listed(found.isEmpty() ? files : found));
    }
    return found.get(0);
  }

  private boolean mentionsQueens(String file) {
    return (FilenameUtils.getName(file) + Program.textOrNothing(folder, file))
        .toLowerCase(Locale.ROOT)
        .contains("queen");
  }

  /** A file of a kind that we do not know may be a program in another language. */
  private Trouble nothingToRun() {
    return files.stream().allMatch(DOCUMENT.asMatchPredicate())
        ? new Trouble(Trouble.Kind.NO_SOURCE, "it has nothing to run. It holds " + listed(files))
        : new Trouble(
            Trouble.Kind.UNUSABLE,
            "it has nothing in a language that can be run. It holds " + listed(files));
  }

  public static String listed(List<String> files) {
    List<String> names = new ArrayList<>(files.stream().limit(MOST_LISTED).toList());
    if (files.size() > MOST_LISTED) {
      names.add(files.size() - MOST_LISTED + " more");
    }
    return files.isEmpty() ? "no files" : Text.list(names, "and");
  }
}
