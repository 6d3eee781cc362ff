package queenslab.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/**
 * The process's streams. Results go to standard output, and notes to standard error. Once the
 * reader of the results has left, they are dropped and the command goes on, so its exit code stays
 * true.
 */
public final class Terminal {

  private final InputStream in;
  private final Writer out;
  private final PrintStream err;
  private final boolean outIsScreen;
  private final boolean errIsScreen;
  private final Interruption interruption = new Interruption();
  private volatile @Nullable OutputFailed unread;

  /** Standard output can no longer be written to. */
  public static final class OutputFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    public OutputFailed(IOException cause) {
      super("cannot write to standard output: " + TextFiles.cause(cause), cause);
    }

    /**
     * As when {@code head} has seen enough. The message depends on the locale, so ask the stream
     * too.
     */
    public boolean readerLeft() {
      try {
        return String.valueOf(getMessage()).contains("pipe")
            || Files.readSymbolicLink(Path.of("/proc/self/fd/1"))
                .toString()
                .matches("(pipe|socket):.*");
      } catch (IOException e) {
        return false;
      }
    }
  }

  public Terminal(
      InputStream in,
      OutputStream out,
      OutputStream err,
      boolean outIsScreen,
      boolean errIsScreen) {
    this.in = in;
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
    this.err = new PrintStream(err, true, UTF_8);
    this.outIsScreen = outIsScreen;
    this.errIsScreen = errIsScreen;
  }

  /** Java cannot tell which streams are terminals, so the launcher says. */
  public static Terminal system() {
    String screens =
        "dumb".equals(System.getenv("TERM")) ? "" : System.getProperty("queens.screens", "");
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        screens.contains("out"),
        screens.contains("err"));
  }

  public Interruption interruption() {
    return interruption;
  }

  /** What to do after Ctrl-C if the command is stuck, as in building a large model. */
  public void ifStuck(Runnable action) {
    interruption.ifStuck(action);
  }

  public boolean interrupted() {
    return interruption.happened();
  }

  public InputStream in() {
    return in;
  }

  public boolean colour() {
    return outIsScreen && Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
  }

  public boolean showsProgress() {
    return errIsScreen;
  }

  /** For code that writes a great deal, and wraps its own failures. */
  public Writer out() {
    return out;
  }

  public void print(String text) {
    try {
      if (unread == null) {
        out.write(text);
      }
    } catch (IOException e) {
      failed(e);
    }
  }

  public void flush() {
    try {
      if (unread == null) {
        out.flush();
      }
    } catch (IOException e) {
      failed(e);
    }
  }

  private void failed(IOException cause) {
    OutputFailed failure = new OutputFailed(cause);
    if (!failure.readerLeft()) {
      throw failure;
    }
    unread = failure;
  }

  /** Ends a command, as done, whose only work is to print more than anyone still reads. */
  public void stopIfUnread() {
    OutputFailed failure = unread;
    if (failure != null) {
      throw failure;
    }
  }

  public void note(String text) {
    if (!interruption.allowsNote()) {
      return;
    }
    err.print(
        (errIsScreen ? "\r\u001b[K" : "")
            + text.lines().map(Text::printable).collect(joining("\n", "", "\n")));
  }

  /** Replaces the line on which the cursor stands. */
  public void status(String text) {
    err.print("\r" + text + "\u001b[K");
  }
}
