package queenslab.coursework.handin;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/**
 * Reads Canvas's names, of which some have two readings. In {@code team_12_108_5011_Queens.java},
 * 12 is part of a group's name, but in {@code ann_108_5011_8_queens.py}, 8 is part of a file's.
 */
final class CanvasNames {
  private static final Pattern GROUP =
      Pattern.compile(Layout.CANVAS.names.pattern().replace(".+?", ".+?_\\d+"));

  private record Doubt(String top, Entry student, Entry group) {}

  private CanvasNames() {}

  static List<Share> shares(List<Upload> files, Predicate<String> wanted) {
    return entries(files, wanted).stream().collect(groupingBy(Entry::owner)).values().stream()
        .map(own -> share(own, wanted))
        .toList();
  }

  /** A name with two readings is settled by the other names, or else it gets no id. */
  private static List<Entry> entries(List<Upload> files, Predicate<String> wanted) {
    List<Entry> entries = new ArrayList<>();
    List<Doubt> doubts = new ArrayList<>();
    for (Upload file : files) {
      Entry student = Entry.of(Layout.CANVAS.names, file).orElseThrow();
      Entry.of(GROUP, file)
          .filter(group -> group.name().equals(student.key()) && !isLate(student))
          .ifPresentOrElse(
              group -> doubts.add(new Doubt(file.top(), student, group)),
              () -> entries.add(student));
    }
    Set<String> known = new HashSet<>(entries.stream().map(Entry::key).toList());
    // No two files share a number, so a reading that gives them one is the wrong one.
    repeating(doubts, one -> one.group.key()).forEach(one -> known.add(one.group.key()));
    repeating(doubts, one -> one.group.version()).forEach(one -> known.add(one.student.key()));
    Map<String, String> unsettled = new HashMap<>();
    for (Doubt one : doubts) {
      String key = one.student.key();
      if (known.contains(one.group.key()) || known.contains(key)) {
        entries.add(known.contains(one.group.key()) ? one.group : one.student);
      } else if (unsettled.computeIfAbsent(key, free -> one.top).equals(one.top)) {
        Entry file = wanted.test(one.student.file().name()) ? one.student : one.group;
        entries.add(new Entry(key, key, "", file.version(), file.file()));
      } else {
        String cause =
            "%s and %s may be one student's files, or those of two groups. Move each one's work"
                + " into a folder of their own, or give --layout plain.";
        throw new BadInputException(Text.printable(cause.formatted(unsettled.get(key), one.top)));
      }
    }
    return entries;
  }

  private static Stream<Doubt> repeating(List<Doubt> doubts, Function<Doubt, String> number) {
    return doubts.stream()
        .filter(one -> !number.apply(one).isEmpty())
        .collect(groupingBy(number))
        .values()
        .stream()
        .filter(same -> same.stream().map(Doubt::top).distinct().count() > 1)
        .flatMap(List::stream);
  }

  private static boolean isLate(Entry entry) {
    return entry.key().matches("(?s)LATE_.*|.*_(LATE|late)_\\d+");
  }

  /** Canvas calls a file that is handed in again Queens-1.java. The newest gets its name back. */
  private static Share share(List<Entry> own, Predicate<String> wanted) {
    Entry first = own.get(0);
    Set<String> remarks = new LinkedHashSet<>();
    if (isLate(first)) {
      remarks.add("It was handed in late.");
    } else if (first.id().isEmpty()) {
      remarks.add("Its file's name can be read with two ids, so it has none.");
    }
    Map<String, String> newest = new HashMap<>();
    List<Upload> files = new ArrayList<>();
    Comparator<Entry> age = Comparator.comparing(one -> Long.valueOf("0" + one.version()));
    for (Entry one : own.stream().sorted(age.reversed()).toList()) {
      Upload file = one.file();
      String given = file.top();
      String bare = given.replaceFirst("-\\d+(\\.\\w+)$", "$1");
      String plain = wanted.test(given) && !wanted.test(bare) ? given : bare;
      boolean isNewest = newest.computeIfAbsent(plain, free -> one.version()).equals(one.version());
      if (isNewest) {
        files.add(file.under(plain));
      } else {
        remarks.add(plain + " stands for the newest file of that name.");
      }
      // The number may be part of the name by which a program opens its data.
      if (!plain.equals(given) && (!isNewest || (file.isLoose() && !file.isSource()))) {
        files.add(file);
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
    Stream<String> tops = files.stream().filter(Layout.CANVAS::fits).map(Upload::top);
    List<Entry> entries = entries(tops.distinct().map(files.get(0)::named).toList(), name -> false);
    ToLongFunction<Function<Entry, String>> different =
        part -> entries.stream().map(part).distinct().count();
    long students = different.applyAsLong(Entry::key);
    int all = entries.size();
    return students < all
        && (students == 1
            || entries.stream()
                .anyMatch(one -> !one.name().matches("(?U)LATE_anon|[\\w&&\\P{Lu}]+"))
            || different.applyAsLong(one -> one.key() + "/" + one.file().name()) < all
            || different.applyAsLong(one -> one.version().isEmpty() ? one.key() : one.version())
                < all);
  }
}
