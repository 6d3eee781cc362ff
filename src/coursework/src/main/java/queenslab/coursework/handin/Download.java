package queenslab.coursework.handin;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/**
 * A class's work, with exactly one entry for each student.
 *
 * @param summary says how it was read, and which entries were taken to be nobody's
 */
public record Download(Layout layout, List<Student> students, String summary) {
  public static final String FEEDBACK_PAGE = "feedback.html";

  /**
   * Finds the students, and copies each one's files to a folder that lasts as long as the unpacker.
   *
   * @param source a zip, a folder or one file
   * @param layout the user's choice, if any
   * @param wanted the names of the files that an assignment asks for
   */
  public static Download of(
      Path source, @Nullable Layout layout, Predicate<String> wanted, Unpacker unpacker) {
    if (!Files.exists(source)) {
      throw new BadInputException(source + ": no such file or folder");
    }
    String name = "" + source.toAbsolutePath().normalize().getFileName();
    List<Upload> files =
        isOneFile(source) ? List.of(new Upload(name, source, "")) : unpacker.contents(source);
    Reading reading =
        isOneFile(source) && Layout.of(files.get(0)).isEmpty()
            ? Reading.of(Layout.SINGLE, name, files, wanted)
            : new Recogniser("" + source, layout, wanted)
                .read(name, files, !Files.isDirectory(source));
    if (reading.shares().isEmpty()) {
      throw new BadInputException(source + ": it holds no submissions");
    } else if (layout != null && layout != reading.layout() && !isOneFile(source)) {
      throw new BadInputException(source + ": nothing in it is named as in " + layout.phrase);
    }
    Function<Share, String> who = share -> Share.composed(share.name()) + "/" + share.id();
    Map<String, Long> namesakes = reading.shares().stream().collect(groupingBy(who, counting()));
    List<Student> students = new ArrayList<>();
    boolean whole = reading.layout() == Layout.SINGLE || isOneFile(source);
    for (Share share : reading.shares()) {
      String shown = namesakes.getOrDefault(who.apply(share), 0L) > 1 ? share.key() : share.name();
      String label = source + (whole ? "" : File.separator + share.key());
      students.add(share.copiedTo(unpacker.newFolder(), shown, label));
    }
    students.sort(Comparator.comparing(Student::key));
    String summary = "Read as " + reading.phrase() + ".";
    if (!reading.leftOut().isEmpty()) {
      summary += " Taken to be no student's work: " + Text.list(reading.leftOut(), "and") + ".";
    }
    return new Download(reading.layout(), students, Text.printable(summary));
  }

  /** Whether it is neither a folder nor a zip. Its student's folder then holds just that file. */
  public static boolean isOneFile(Path source) {
    return !Files.isDirectory(source) && !Unpacker.isZip("" + source);
  }

  /** Whether only Moodle, Canvas or Blackboard would give a file or a folder this name. */
  public static boolean isNamedByCourseSystem(Path entry) {
    return Layout.of(new Upload("" + entry.getFileName(), entry, "")).isPresent();
  }
}
