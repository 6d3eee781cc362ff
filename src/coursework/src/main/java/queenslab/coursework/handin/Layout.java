package queenslab.coursework.handin;

import java.util.Locale;

/** How a download says which files are whose. */
public enum Layout {
  MOODLE("Moodle's download"),
  CANVAS("Canvas's download"),
  BLACKBOARD("Blackboard's download"),
  PLAIN("a file or a folder for each student"),
  SINGLE("one hand-in");

  final String phrase;

  Layout(String phrase) {
    this.phrase = phrase;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
