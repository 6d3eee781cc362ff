package queenslab.coursework.handin;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the names that Moodle, Blackboard and Canvas give to what they put in a download. */
final class CourseNames {
  private static final String MOODLE =
      "(?<key>(?<name>.*?)(_(?<id>\\d+))?_assignsubmission_[a-z]+_?)(?<version>)(?<file>.*)";
  private static final String BLACKBOARD =
      "(?<key>.*?_(?<id>(?<name>[^_]+)))_attempt_(?<version>\\d[\\d-]*)(\\.txt|_(?<file>.+))";
  private static final String CANVAS =
      "(?<key>(?<name>.+?)(_LATE|_late)?_(?<id>\\d+|(?<=^anon_|^LATE_anon_)[^\\W_]{5}))_"
          + "((?<version>\\d{1,18})_|(?=(text|link)\\.html$))(?<file>.+)";

  private static final Map<Layout, Pattern> NAMES =
      Map.of(
          Layout.MOODLE, Pattern.compile(MOODLE),
          Layout.BLACKBOARD, Pattern.compile(BLACKBOARD),
          Layout.CANVAS, Pattern.compile(CANVAS));
  private static final Pattern CANVAS_GROUP = Pattern.compile(CANVAS.replace(".+?", ".+?_\\d+"));
  private static final Pattern RECEIPT = Pattern.compile("\\A[^:\\n]+: *(.+) \\(([^()\\n]+)\\)");

  /** The parts of a name. The version is Blackboard's date, or Canvas's number for the file. */
  private record Entry(String key, String name, String id, String version, Upload file) {
    Share share(List<Upload> files, List<String> remarks) {
      return new Share(key, name.replaceFirst("^LATE_(?=anon$)", ""), id, files, remarks);
    }
  }

  private CourseNames() {}

  /** The system that names things in this way. */
  static Optional<Layout> of(Upload file) {
    return Stream.of(Layout.MOODLE, Layout.BLACKBOARD, Layout.CANVAS)
        .filter(layout -> fits(layout, file))
        .findFirst();
  }

  /** Canvas makes no folders. */
  static boolean fits(Layout layout, Upload file) {
    return entry(NAMES.get(layout), file).isPresent()
        && (layout != Layout.CANVAS || file.isLoose() || Unpacker.isZip(file.top()));
  }

  /** The students among files that all fit the layout. */
  static List<Share> shares(Layout layout, List<Upload> files, Predicate<String> wanted) {
    Function<Entry, String> owner =
        one -> layout == Layout.BLACKBOARD ? one.key : one.name + "/" + one.id;
    return entries(layout, files).stream().collect(groupingBy(owner)).values().stream()
        .map(
            own ->
                switch (layout) {
                  case CANVAS -> canvas(own, wanted);
                  case BLACKBOARD -> lastAttempt(own);
                  default -> own.get(0).share(own.stream().map(Entry::file).toList(), List.of());
                })
        .toList();
  }

  /**
   * In {@code team_12_108_5011_Queens.java}, 12 is part of a group's name, but in {@code
   * ann_108_5011_8_queens.py}, 8 is part of a file's. No two files share a number, so one that
   * comes twice is the group's id.
   */
  private static List<Entry> entries(Layout layout, List<Upload> files) {
    Set<String> tops = new HashSet<>();
    Set<String> numbers = new HashSet<>();
    List<Entry> entries = new ArrayList<>();
    Set<String> repeated = new HashSet<>();
    for (Upload file : files) {
      Entry one = entry(NAMES.get(layout), file).orElseThrow();
      entries.add(one);
      if (layout == Layout.CANVAS
          && tops.add(file.top())
          && !numbers.add(one.key + "/" + one.version)) {
        repeated.add(one.key);
      }
    }
    for (int at = 0; at < files.size(); at++) {
      if (repeated.contains(entries.get(at).key)) {
        entries.set(at, entry(CANVAS_GROUP, files.get(at)).orElse(entries.get(at)));
      }
    }
    return entries;
  }

  private static Optional<Entry> entry(@Nullable Pattern names, Upload file) {
    if (names == null) {
      return Optional.empty();
    }
    Matcher parts = names.matcher(file.top());
    UnaryOperator<String> part = group -> Objects.toString(parts.group(group), "");
    return parts.matches()
        ? Optional.of(
            new Entry(
                part.apply("key"),
                part.apply("name"),
                part.apply("id"),
                part.apply("version"),
                file.under(part.apply("file"))))
        : Optional.empty();
  }

  /** Canvas calls a file that is handed in again Queens-1.java. The newest gets its name back. */
  private static Share canvas(List<Entry> own, Predicate<String> wanted) {
    Entry first = own.get(0);
    Set<String> remarks = new LinkedHashSet<>();
    if (first.key.matches("(?s)LATE_.*|.*_(LATE|late)_\\d+")) {
      remarks.add("It was handed in late.");
    }
    Map<String, String> newest = new HashMap<>();
    List<Upload> files = new ArrayList<>();
    Comparator<Entry> age = Comparator.comparing(one -> Long.valueOf("0" + one.version));
    for (Entry one : own.stream().sorted(age.reversed()).toList()) {
      String given = one.file.top();
      String bare = given.replaceFirst("-\\d+(\\.\\w+)$", "$1");
      String plain = wanted.test(given) && !wanted.test(bare) ? given : bare;
      boolean isNewest = newest.computeIfAbsent(plain, free -> one.version).equals(one.version);
      if (isNewest) {
        files.add(one.file.under(plain));
      } else {
        remarks.add(plain + " stands for the newest file of that name.");
      }
      // The number may be part of the name by which a program opens its data.
      if (!plain.equals(given) && (!isNewest || (one.file.isLoose() && !one.file.isSource()))) {
        files.add(one.file);
      }
    }
    return first.share(files, List.copyOf(remarks));
  }

  /**
   * Whether names that fit Canvas's could as well be {@code COURSE_CODE_STUDENT_FILE}. Canvas
   * writes names in lower case, and numbers every file. It is seldom for one student, or has a file
   * twice.
   */
  static boolean onlyLookLikeCanvas(List<Upload> files) {
    List<Upload> tops =
        files.stream()
            .filter(file -> fits(Layout.CANVAS, file))
            .map(Upload::top)
            .distinct()
            .map(files.get(0)::named)
            .toList();
    List<Entry> entries = entries(Layout.CANVAS, tops);
    ToLongFunction<Function<Entry, String>> different =
        part -> entries.stream().map(part).distinct().count();
    long students = different.applyAsLong(Entry::key);
    return students < tops.size()
        && (students == 1
            || entries.stream().anyMatch(one -> !one.name.matches("(?U)LATE_anon|[\\w&&\\P{Lu}]+"))
            || different.applyAsLong(one -> one.key + "/" + one.file.name()) < tops.size()
            || different.applyAsLong(one -> one.version.isEmpty() ? one.key : one.version)
                < tops.size());
  }

  /** The receipt, which has no name of its own, gives the student's. */
  private static Share lastAttempt(List<Entry> own) {
    Entry last = own.stream().max(Comparator.comparing(Entry::version)).orElseThrow();
    List<Upload> files =
        own.stream().filter(one -> one.version.equals(last.version)).map(Entry::file).toList();
    List<String> remarks =
        files.size() == own.size()
            ? List.of()
            : List.of("Its last attempt, of " + last.version + ", was taken.");
    Matcher receipt = RECEIPT.matcher(files.get(0).name().isEmpty() ? files.get(0).text() : "");
    return receipt.find()
        ? new Share(last.key, receipt.group(1), receipt.group(2), files, remarks)
        : last.share(files, remarks);
  }
}
