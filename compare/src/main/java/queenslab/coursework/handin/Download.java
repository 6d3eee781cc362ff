package queenslab.coursework.handin;

import static java.util.stream.Collectors.groupingBy;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import queenslab.compare.results.AtomicFiles;
import queenslab.core.BadInputException;
import queenslab.coursework.handin.Student.CourseSystem;
import queenslab.coursework.handin.Unpacker.Upload;

/**
 * A class's work, with exactly one entry for each student.
 *
 * @param leftOut the loose files that were taken to be nobody's
 */
public record Download(List<SourceFiles> students, List<String> leftOut) {
  public static final String FEEDBACK_PAGE = "feedback.html";

  /** Beside the students' files, these are notes, data and the reports of earlier runs. */
  private static final Pattern NOBODYS =
      Pattern.compile("(?i)(readme|license).*|.*\\.(csv|json|xml|html?|tex|md|svg|dzn|class)");

  private static final Set<String> SIGNS_OF_A_PROJECT =
      Set.of("src", "pom.xml", "build.gradle", "build.gradle.kts");

  /**
   * Finds the students.
   *
   * @param source a zip, a folder or one file
   * @param outputs what the command itself writes, which is nobody's work
   */
  public static Download of(Path source, List<Path> outputs, Unpacker unpacker) {
    if (!Files.isDirectory(source) && !Unpacker.isZip("" + source)) {
      return new Download(List.of(single(source)), List.of());
    }
    List<Upload> files = contents(source, outputs, unpacker);
    if (isProject(files)) {
      return whole(source, files);
    }
    Map<Optional<CourseSystem>, List<Upload>> bySystem =
        files.stream().collect(groupingBy(CourseSystem::of));
    List<Student> students = new ArrayList<>();
    List<Upload> others = new ArrayList<>();
    bySystem.forEach(
        (system, named) ->
            system
                .filter(one -> one.fits(named))
                .ifPresentOrElse(
                    one -> students.addAll(one.students(named)), () -> others.addAll(named)));
    List<String> leftOut = new ArrayList<>();
    students.addAll(plain(others, leftOut));
    if (students.isEmpty()) {
      throw new BadInputException(source + ": it holds no submissions");
    }
    return new Download(
        students.stream()
            .sorted(Comparator.comparing(Student::key))
            .map(student -> SourceFiles.of(source + File.separator + student.key(), student))
            .toList(),
        leftOut);
  }

  /** As {@link #of}, where one student's files may be all that the folder or the zip holds. */
  public static Download ofOne(Path source, List<Path> outputs, Unpacker unpacker) {
    Download apart = of(source, outputs, unpacker);
    long students = apart.students.stream().filter(SourceFiles::isSomebodys).count();
    return (apart.students.size() == 1 && apart.leftOut.isEmpty()) || students > 1
        ? apart
        : whole(source, contents(source, outputs, unpacker));
  }

  private static Download whole(Path source, List<Upload> files) {
    Student student = Student.plain(Unpacker.nameOf(source.toAbsolutePath().normalize()), files);
    return new Download(List.of(SourceFiles.of("" + source, student)), List.of());
  }

  private static SourceFiles single(Path source) {
    if (!Files.isRegularFile(source)) {
      throw new BadInputException(source + ": no such file or folder");
    }
    Upload file = new Upload(Unpacker.nameOf(source), source.toAbsolutePath().normalize(), "");
    return SourceFiles.of(
        "" + source,
        CourseSystem.of(file)
            .map(system -> system.students(List.of(file)).get(0))
            .orElseGet(
                () ->
                    Student.plain(
                        file.name(), SourceFiles.withHelpers(file, Unpacker.beside(source)))));
  }

  /** A zip often wraps the class in a folder, and a folder may hold just the download. */
  private static List<Upload> contents(Path source, List<Path> outputs, Unpacker unpacker) {
    List<Upload> files =
        unpacker.contents(source).stream()
            .filter(file -> !isOutput(file, source, outputs))
            .toList();
    if (files.stream().map(Upload::top).distinct().count() != 1
        || files.stream().anyMatch(file -> file.isLoose() || CourseSystem.of(file).isPresent())) {
      return files;
    }
    List<Upload> inside =
        files.stream().map(Upload::inside).filter(file -> !file.name().isEmpty()).toList();
    boolean wraps =
        Files.isDirectory(source)
            ? inside.stream().filter(file -> CourseSystem.of(file).isPresent()).count() * 2
                > inside.size()
            : !isProject(files);
    return wraps ? inside : files;
  }

  private static boolean isOutput(Upload file, Path source, List<Path> outputs) {
    return (file.isLoose() || file.fileName().equals(FEEDBACK_PAGE))
        && outputs.stream()
            .anyMatch(output -> AtomicFiles.isSame(output, source.resolve(file.top())));
  }

  private static boolean isProject(List<Upload> files) {
    return files.stream().anyMatch(file -> SIGNS_OF_A_PROJECT.contains(file.top()))
        && files.stream().noneMatch(file -> CourseSystem.of(file).isPresent());
  }

  /** Each folder and each zip is a student's. So is each loose file that no other one needs. */
  private static List<Student> plain(List<Upload> files, List<String> leftOut) {
    Map<String, List<Upload>> own = new TreeMap<>();
    List<Upload> loose = files.stream().filter(Upload::isLoose).toList();
    // A program is another student's, whoever imports it. Java's compiler can tell a real need.
    List<Upload> helpers =
        loose.stream()
            .filter(file -> file.name().endsWith(".java") || !SourceFiles.isProgram(file))
            .toList();
    files.stream()
        .filter(file -> !file.isLoose())
        .forEach(file -> own.computeIfAbsent(file.top(), top -> new ArrayList<>()).add(file));
    loose.stream()
        .filter(SourceFiles::isProgram)
        .forEach(
            file -> own.put(file.name(), new ArrayList<>(SourceFiles.withHelpers(file, helpers))));
    Set<Upload> used = new HashSet<>(own.values().stream().flatMap(List::stream).toList());
    for (Upload file : loose.stream().filter(file -> !used.contains(file)).toList()) {
      // A report that is named like a program, or like a folder, is the same student's.
      String stem = FilenameUtils.removeExtension(file.name());
      Optional<String> owner =
          own.keySet().stream()
              .filter(key -> FilenameUtils.removeExtension(key).equals(stem))
              .filter(key -> Language.of(file.name()).isEmpty())
              .findFirst();
      if (owner.isEmpty() && NOBODYS.matcher(file.name()).matches()) {
        leftOut.add(file.name());
      } else {
        own.computeIfAbsent(owner.orElse(file.name()), key -> new ArrayList<>()).add(file);
      }
    }
    return own.entrySet().stream().map(one -> Student.plain(one.getKey(), one.getValue())).toList();
  }
}
