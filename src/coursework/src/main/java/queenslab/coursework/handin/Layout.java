package queenslab.coursework.handin;

import java.util.Locale;
import java.util.regex.Pattern;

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

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
