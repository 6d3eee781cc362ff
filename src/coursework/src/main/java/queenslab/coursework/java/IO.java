package queenslab.coursework.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for Java 25's {@code java.lang.IO}: on an older Java, and where the console is
 * captured.
 */
public final class IO {
  /** A reader reads ahead, so each input keeps its own. */
  private static final Map<InputStream, Scanner> READERS = new ConcurrentHashMap<>();

  private IO() {}

  public static void println(@Nullable Object value) {
    ModelCapture.out().println(value);
  }

  public static void println() {
    ModelCapture.out().println();
  }

  public static void print(@Nullable Object value) {
    ModelCapture.out().print(value);
  }

  public static @Nullable String readln(String prompt) {
    print(prompt);
    return readln();
  }

  public static @Nullable String readln() {
    Scanner lines = READERS.computeIfAbsent(ModelCapture.in(), in -> new Scanner(in, UTF_8));
    return lines.hasNextLine() ? lines.nextLine() : null;
  }
}
