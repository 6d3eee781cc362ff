package queenslab.coursework.sandbox;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sandbox's limits, with what Java, Python, Node, C++ and the shell say on reaching each. */
public enum Limit {
  // Java calls a thread that it cannot start an OutOfMemoryError, so this comes first.
  PROCESSES(
      "Resource temporarily unavailable|Cannot fork|can't start new thread|spawn\\w* .*EAGAIN"
          + "|unable to create native thread"),
  DISK("No space left on device"),
  MEMORY(
      "MemoryError|bad_alloc|out of memory|Cannot allocate memory|insufficient memory"
          + "|allocation failed");

  private final Pattern signs;

  Limit(String signs) {
    this.signs = Pattern.compile(signs, Pattern.CASE_INSENSITIVE);
  }

  static Optional<Limit> namedIn(String error) {
    return Stream.of(values()).filter(limit -> limit.signs.matcher(error).find()).findFirst();
  }
}
