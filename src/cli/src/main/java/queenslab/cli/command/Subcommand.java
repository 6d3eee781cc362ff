package queenslab.cli.command;

import java.io.IOException;
import queenslab.cli.terminal.Terminal;

/** One of the commands of {@code queens}. Picocli has filled in its options. */
public interface Subcommand {
  /** Returns the exit code. */
  int run(Terminal terminal) throws IOException;
}
