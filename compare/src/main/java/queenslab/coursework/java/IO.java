package queenslab.coursework.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for Java 25's {@code java.lang.IO}: on an older Java, and where the console is
 * captured.
 */
public final class IO {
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

  /** Its input is one line, so reading ahead loses nothing. */
  public static @Nullable String readln() {
    return new BufferedReader(new InputStreamReader(ModelCapture.in(), UTF_8))
        .lines()
        .findFirst()
        .orElse(null);
  }
}
