package queenslab.coursework.handin;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.coursework.handin.Unpacker.Upload;

/**
 * One student's files, under the names that the student gave them.
 *
 * @param key the part of the download that is theirs: a file, a folder or the start of names
 */
record Student(String key, String name, String id, List<Upload> files, List<String> remarks) {
  /** How the course systems name what they put in a download. */
  enum CourseSystem {
    MOODLE("(?<key>(?<name>[^/]*)_(?<id>\\d+)_assignsubmission_(file|onlinetext)_?)/?(?<file>.*)"),
    BLACKBOARD(
        "(?<key>[^/]*_(?<id>(?<name>[^/_]+)))_attempt_(?<version>\\d[\\d-]*)"
            + "(\\.txt|_(?<file>.+))"),
    CANVAS(
        "(?<key>(?<name>[^/]+?)(?<late>_LATE|_late)?_(?<id>\\d{2,}))_"
            + "((?<version>\\d{1,18})_(?=[^/]*\\.)|(?=(text|link)\\.html$))(?<file>.+)");

    private final Pattern names;

    CourseSystem(String names) {
      this.names = Pattern.compile(names);
    }

    static Optional<CourseSystem> of(Upload file) {
      return Stream.of(values())
          .filter(one -> one.names.matcher(file.name()).matches())
          .findFirst();
    }

    /** The students among files that are all named in this way. */
    List<Student> students(List<Upload> files) {
      return files.stream()
          .collect(groupingBy(this::owner, TreeMap::new, toList()))
          .values()
          .stream()
          .map(this::student)
          .toList();
    }

    /** Canvas numbers every file, so names that share a number only look like its own. */
    boolean fits(List<Upload> files) {
      return this != CANVAS
          || files.stream()
                  .map(file -> owner(file) + " " + part(file, "version"))
                  .distinct()
                  .count()
              == files.stream().map(Upload::top).distinct().count();
    }

    private String owner(Upload file) {
      return this == BLACKBOARD ? part(file, "key") : part(file, "name") + " " + part(file, "id");
    }

    private Student student(List<Upload> all) {
      Upload first = all.get(0);
      String name = part(first, "name");
      String id = part(first, "id");
      Set<String> remarks = new LinkedHashSet<>();
      List<Upload> files = all.stream().map(file -> file.named(part(file, "file"))).toList();
      if (this == CANVAS) {
        files = resubmitted(all, remarks);
        if (all.stream().anyMatch(file -> !part(file, "late").isEmpty())) {
          remarks.add("It was handed in late.");
        }
      } else if (this == BLACKBOARD) {
        String latest = part(all.get(all.size() - 1), "version");
        if (!latest.equals(part(first, "version"))) {
          remarks.add("Its last attempt, of " + latest + ", was taken.");
        }
        files =
            all.stream()
                .filter(file -> part(file, "version").equals(latest))
                .map(file -> file.named(part(file, "file")))
                .toList();
        Matcher receipt =
            RECEIPT.matcher(
                files.get(0).name().isEmpty() ? SourceFiles.textOrNothing(files.get(0)) : "");
        if (receipt.find()) {
          name = receipt.group(1);
          id = receipt.group(2);
        }
      }
      return new Student(part(first, "key"), name, id, files, List.copyOf(remarks));
    }

    /** The newest of Queens.java, Queens-1.java and so on gets the plain name back. */
    private List<Upload> resubmitted(List<Upload> all, Set<String> remarks) {
      Map<String, String> takenBy = new HashMap<>();
      List<Upload> files = new ArrayList<>();
      Comparator<Upload> age =
          Comparator.comparing(file -> Long.valueOf("0" + part(file, "version")));
      for (Upload file : all.stream().sorted(age.reversed()).toList()) {
        Upload given = file.named(part(file, "file"));
        String plain = given.top().replaceFirst("-\\d+(\\.\\w+)$", "$1");
        if (takenBy.computeIfAbsent(plain, free -> file.top()).equals(file.top())) {
          files.add(given.named(plain + given.name().substring(given.top().length())));
          if (given.isLoose() && Language.of(plain).isEmpty()) {
            // The number may be part of the name by which a program opens it.
            files.add(given);
          }
        } else {
          remarks.add(plain + " stands for the newest file of that name.");
          if (!plain.equals(given.top())) {
            files.add(given);
          }
        }
      }
      return files;
    }

    private String part(Upload file, String group) {
      Matcher parts = names.matcher(file.name());
      return parts.matches() ? Objects.toString(parts.group(group), "") : "";
    }
  }

  private static final Pattern RECEIPT = Pattern.compile("\\A[^:\\n]+: *(.+) \\(([^()\\n]+)\\)");

  /** One who is known only by the name of a file or a folder. */
  static Student plain(String key, List<Upload> files) {
    String name =
        Language.of(key).isPresent() || key.matches("(?i).*\\.(zip|pdf|docx?|txt)")
            ? key.replaceFirst("\\.\\w+$", "")
            : key;
    return new Student(key, name, "", files, List.of());
  }

  /** The files without the folders that they all share, and without the empty ones. */
  List<Upload> tidied() {
    List<Upload> tidy =
        files.stream().filter(file -> !file.fileName().isEmpty()).distinct().toList();
    while (tidy.stream().map(Upload::top).distinct().count() == 1
        && tidy.stream().noneMatch(Upload::isLoose)) {
      tidy = tidy.stream().map(Upload::inside).toList();
    }
    return tidy;
  }
}
