package queenslab.coursework.handin;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a download says which files are whose. */
public enum Layout {
  MOODLE(
      "Moodle's download",
      "(?<key>(?<name>.*?)(_(?<id>\\d+))?_assignsubmission_[a-z]+_?)(?<version>)(?<file>.*)"),
  CANVAS(
      "Canvas's download",
      "(?<key>(?<name>.+?)(_LATE|_late)?_(?<id>\\d+|(?<=^anon_|^LATE_anon_)[^\\W_]{5}))_"
          + "((?<version>\\d{1,18})_|(?=(text|link)\\.html$))(?<file>.+)"),
  BLACKBOARD(
      "Blackboard's download",
      "(?<key>.*?_(?<id>(?<name>[^_]+)))_attempt_(?<version>\\d[\\d-]*)(\\.txt|_(?<file>.+))"),
  PLAIN("a file or a folder for each student", "(?!)"),
  SINGLE("one hand-in", "(?!)");

  final String phrase;

  /** The names that it gives, with the parts of an {@link Entry}. Only course systems give any. */
  final Pattern names;

  Layout(String phrase, String names) {
    this.phrase = phrase;
    this.names = Pattern.compile(names);
  }

  /** The course system that names things in this way. */
  static Optional<Layout> of(Upload file) {
    return Stream.of(MOODLE, BLACKBOARD, CANVAS).filter(layout -> layout.fits(file)).findFirst();
  }

  /** Canvas makes no folders. */
  boolean fits(Upload file) {
    return names.matcher(file.top()).matches()
        && (this != CANVAS || file.isLoose() || Unpacker.isZip(file.top()));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
