package queenslab.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import queenslab.core.internal.engine.Threads;
import queenslab.core.internal.text.Text;

/** Keeps the end of what a process has said, however much that is. */
public final class Tail {
  private static final int MOST_CHARACTERS = 4000;
  private static final int MOST_LINES = 8;

  /** The line in which Java, Python, JavaScript or C++ names what was thrown. */
  private static final Pattern THROWN =
      Pattern.compile(
          "(?m)^(?:Exception in thread \"[^\"\\n"
              + "]*+\" |terminate called after throwing an instance of"
              + " |(?=[\\w.$]*(?:Error|Exception)(?::|$)))(.++)\\n");

  private final StringBuilder text = new StringBuilder();
  private Optional<String> thrown = Optional.empty();

  public synchronized void add(String more) {
    text.append(more);
    // A long stack trace would push its first line out.
    thrown =
        THROWN
            .matcher(text)
            .results()
            .map(found -> found.group(1))
            .reduce((earlier, later) -> later)
            .or(() -> thrown);
    text.delete(0, Math.max(0, text.length() - MOST_CHARACTERS));
  }

  /** The last exception that it has named. */
  public synchronized Optional<String> thrown() {
    return thrown.map(line -> Text.shorten(Text.printable(line), 200));
  }

  /** Reads a stream to its end, on a thread of its own. */
  public CompletableFuture<Void> follow(InputStream in) {
    return CompletableFuture.runAsync(
        () -> {
          char[] buffer = new char[8192];
          try (Reader reader = new InputStreamReader(in, UTF_8)) {
            for (int read = reader.read(buffer); read >= 0; read = reader.read(buffer)) {
              add(new String(buffer, 0, read));
            }
          } catch (IOException closed) {
            add("\n");
          }
        },
        action -> Threads.daemon("queens-tail", action).start());
  }

  /** The last few lines, each after a line break, ready to follow a message. */
  @Override
  public synchronized String toString() {
    List<String> lines = text.toString().lines().filter(line -> !line.isBlank()).toList();
    return lines.stream()
        .skip(Math.max(0, lines.size() - MOST_LINES))
        .map(line -> "\n" + Text.shorten(Text.printable(line), 200))
        .collect(joining());
  }
}
