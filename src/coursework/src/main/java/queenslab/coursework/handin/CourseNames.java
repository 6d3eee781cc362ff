package queenslab.coursework.handin;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the names that Moodle, Blackboard and Canvas give to what they put in a download. */
final class CourseNames {
  private static final Pattern RECEIPT = Pattern.compile("\\A[^:\\n]+: *(.+) \\(([^()\\n]+)\\)");

  private CourseNames() {}

  /** The system that names things in this way. */
  static Optional<Layout> of(Upload file) {
    return Stream.of(Layout.MOODLE, Layout.BLACKBOARD, Layout.CANVAS)
        .filter(layout -> fits(layout, file))
        .findFirst();
  }

  /** Canvas makes no folders. */
  static boolean fits(Layout layout, Upload file) {
    return Entry.of(layout.names, file).isPresent()
        && (layout != Layout.CANVAS || file.isLoose() || Unpacker.isZip(file.top()));
  }

  /** The students among files that all fit the layout. */
  static List<Share> shares(Layout layout, List<Upload> files, Predicate<String> wanted) {
    if (layout == Layout.CANVAS) {
      return CanvasNames.shares(files, wanted);
    }
    boolean moodle = layout == Layout.MOODLE;
    return files.stream()
        .map(file -> Entry.of(layout.names, file).orElseThrow())
        .collect(groupingBy(one -> moodle ? one.owner() : one.key()))
        .values()
        .stream()
        .map(
            own ->
                moodle
                    ? own.get(0).share(own.stream().map(Entry::file).toList(), List.of())
                    : lastAttempt(own))
        .toList();
  }

  /** Blackboard's receipt, which has no name of its own, gives the student's. */
  private static Share lastAttempt(List<Entry> own) {
    Entry last = own.stream().max(Comparator.comparing(Entry::version)).orElseThrow();
    List<Upload> files =
        own.stream().filter(one -> one.version().equals(last.version())).map(Entry::file).toList();
    List<String> remarks =
        files.size() == own.size()
            ? List.of()
            : List.of("Its last attempt, of " + last.version() + ", was taken.");
    Matcher receipt = RECEIPT.matcher(files.get(0).name().isEmpty() ? files.get(0).text() : "");
    return receipt.find()
        ? new Share(last.key(), receipt.group(1), receipt.group(2), files, remarks)
        : last.share(files, remarks);
  }
}
