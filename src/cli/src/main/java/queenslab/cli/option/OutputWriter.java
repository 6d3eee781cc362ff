package queenslab.cli.option;

import java.nio.file.Path;
import java.util.function.Consumer;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.results.UnfinishedFiles;
import queenslab.core.BadInputException;

/** Writes a command's outputs. One that fails costs only itself, and Ctrl-C replaces nothing. */
public final class OutputWriter {
  private final Terminal terminal;
  private boolean failed;

  public OutputWriter(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The action makes the contents too, and writes them at the place that it is given. */
  public void write(Path output, Consumer<Path> action) {
    writeAt(terminal.interrupted() ? UnfinishedFiles.freePlace(output) : output, output, action);
  }

  void writeAt(Path place, Path output, Consumer<Path> action) {
    try {
      action.accept(place);
      if (!place.equals(output)) {
        terminal.note(output + " is left as it was. The unfinished work is in " + place + ".");
      }
    } catch (RuntimeException | LinkageError | InternalError e) {
      // Java's graphics throw errors where a library or a font is missing.
      String cannot = "cannot make " + place + ": " + e;
      terminal.note("queens: " + (e instanceof BadInputException ? e.getMessage() : cannot));
      failed = true;
    }
  }

  public boolean failed() {
    return failed;
  }
}
