package queenslab.coursework.handin;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The parts of a course system's name. The version is Blackboard's date, or Canvas's file number.
 */
record Entry(String key, String name, String id, String version, Upload file) {
  private static final Pattern RECEIPT = Pattern.compile("\\A[^:\\n]+: *(.+) \\(([^()\\n]+)\\)");

  static Optional<Entry> of(Pattern names, Upload file) {
    Matcher parts = names.matcher(file.top());
    if (!parts.matches()) {
      return Optional.empty();
    }
    UnaryOperator<String> part = group -> Objects.toString(parts.group(group), "");
    Upload own = file.under(part.apply("file"));
    return Optional.of(
        new Entry(
            part.apply("key"), part.apply("name"), part.apply("id"), part.apply("version"), own));
  }

  /** The students among files that all fit the layout. */
  static List<Share> shares(Layout layout, List<Upload> files, Predicate<String> wanted) {
    if (layout == Layout.CANVAS) {
      return CanvasNames.shares(files, wanted);
    }
    boolean moodle = layout == Layout.MOODLE;
    Stream<Entry> entries = files.stream().flatMap(file -> of(layout.names, file).stream());
    return entries.collect(groupingBy(moodle ? Entry::owner : Entry::key)).values().stream()
        .map(own -> lastAttempt(own, !moodle))
        .toList();
  }

  /** Moodle gives one attempt. Blackboard's receipt, which has no name, gives the student's. */
  private static Share lastAttempt(List<Entry> own, boolean hasReceipts) {
    Entry last = Collections.max(own, Comparator.comparing(Entry::version));
    List<Upload> files =
        own.stream().filter(one -> one.version.equals(last.version)).map(Entry::file).toList();
    String remark = "Its last attempt, of " + last.version + ", was taken.";
    List<String> remarks = files.size() == own.size() ? List.of() : List.of(remark);
    Upload first = files.get(0);
    Matcher receipt = RECEIPT.matcher(hasReceipts && first.name().isEmpty() ? first.text() : "");
    return receipt.find()
        ? new Share(last.key, receipt.group(1), receipt.group(2), files, remarks)
        : last.share(files, remarks);
  }

  String owner() {
    return name + "/" + id;
  }

  Share share(List<Upload> files, List<String> remarks) {
    return new Share(key, name.replaceFirst("^LATE_(?=anon$)", ""), id, files, remarks);
  }
}
