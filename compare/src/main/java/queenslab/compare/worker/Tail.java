package queenslab.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import queenslab.core.internal.text.Text;

/** Keeps the end of what a process has said, however much that is. */
public final class Tail extends OutputStream {
  /** Enough for the whole trace of a stack overflow. */
  private static final int MOST_BYTES = 1 << 18;

  private static final int MOST_LINES = 8;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

  @Override
  public void write(int one) {
    write(new byte[] {(byte) one}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] more, int from, int length) {
    kept.write(more, from, length);
    if (kept.size() > 2 * MOST_BYTES) {
      byte[] all = kept.toByteArray();
      kept.reset();
      kept.write(all, all.length - MOST_BYTES, MOST_BYTES);
    }
  }

  /** All that is kept. */
  public synchronized String text() {
    return kept.toString(UTF_8);
  }

  /** The last few lines of a text, each after a line break, ready to follow a message. */
  public static String lastLines(String text) {
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    return lines.stream()
        .skip(Math.max(0, lines.size() - MOST_LINES))
        .map(line -> "\n" + Text.printable(Text.shorten(line, 200)))
        .collect(joining());
  }
}
