package queenslab.coursework.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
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
    return JavaWork.prefer(sources, this::isProgram);
  }

  private boolean isProgram(String file) {
    return Language.of(file).orElseThrow().isProgram(Program.textOrNothing(folder, file));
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
    Set<String> used = new HashSet<>();
    Set<String> aboutQueens = new HashSet<>();
    for (String file : programs) {
      List<String> parts = Program.reachedFrom(folder, file, files);
      used.addAll(parts.subList(1, parts.size()));
      if (parts.stream().anyMatch(this::mentionsQueens)) {
        aboutQueens.add(file);
      }
    }
    Comparator<String> likeliest =
        Comparator.<String, Boolean>comparing(used::contains)
            .thenComparing(file -> !FilenameUtils.getName(file).matches("(?i).*(queen|main).*"))
            .thenComparing(String::length);
    return JavaWork.prefer(programs, aboutQueens::contains).stream().sorted(likeliest).toList();
  }

  /** The file that an exercise names, or with no name the only program. Nothing is guessed. */
  public String theOne(String name, Predicate<String> wanted) {
    List<String> found = name.isEmpty() ? programs() : files.stream().filter(wanted).toList();
    if (found.size() != 1) {
      String what = name.isEmpty() ? "program" : "source file called " + name;
      String has = found.isEmpty() ? "no " : "more than one ";
      String instead = ". It has " + listed(found.isEmpty() ? files : found);
      throw new Trouble(Trouble.Kind.NO_SOURCE, "the hand-in has " + has + what + instead);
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
        : Trouble.unusable(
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
