package queenslab.cli.command;

import java.util.Optional;
import queenslab.cli.option.LimitOptions;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.check.BoardChecker;
import queenslab.core.Board;
import queenslab.core.Outcome;
import queenslab.core.internal.text.Text;
import queenslab.formats.export.BoardArt;
import queenslab.tools.checkfile.BoardFileCheck;

/** Prints a check as it goes. If nobody reads it any more, the check goes on for its exit code. */
final class CheckPrinter implements BoardFileCheck.Listener {
  private static final int MOST_SHOWN = 100;
  private static final int MOST_DRAWN = 3;

  private final Terminal terminal;
  private final String file;
  private long problems;
  private long missing;

  CheckPrinter(Terminal terminal, String file) {
    this.terminal = terminal;
    this.file = file;
  }

  @Override
  public void problem(BoardChecker.Problem problem) {
    if (++problems <= MOST_SHOWN) {
      print(
          file
              + ", line "
              + problem.line()
              + ": "
              + problem.message()
              + "\n"
              + (problems <= MOST_DRAWN ? BoardArt.text(problem.drawing(), "   ") : ""));
    } else if (problems == MOST_SHOWN + 1) {
      print("Further problems are only counted.\n");
    }
  }

  @Override
  public void read(BoardFileCheck.Tally tally) {
    String forms = tally.forms().isEmpty() ? "no boards" : String.join(" and ", tally.forms());
    print(
        "Read "
            + file
            + " as "
            + Text.printable(forms)
            + ", for n = "
            + Text.shorten(
                Text.list(tally.sizes().stream().map(String::valueOf).toList(), "and"), 200)
            + ".\n");
    if (tally.headings().lines() > 0) {
      print(
          "Skipped "
              + Text.count(tally.headings().lines(), "heading")
              + ", starting with "
              + tally.headings().first()
              + ".\n");
    }
    print(
        Text.count(tally.valid() + tally.invalid() + tally.repeats(), "board")
            + ": "
            + Text.number(tally.valid())
            + " valid, "
            + Text.number(tally.invalid())
            + " invalid, "
            + Text.number(tally.repeats())
            + " repeated.\n");
  }

  @Override
  public void missing(Board board) {
    if (++missing <= MOST_SHOWN) {
      print("missing: " + board + "\n");
    }
  }

  /** Prints how any search for missing boards ended, and returns the exit code. */
  int finish(Optional<Outcome> search) {
    search.ifPresent(outcome -> print(completeness(outcome) + "\n"));
    if (problems > 0 || missing > 0) {
      return Exit.WRONG;
    }
    return search.map(Outcome::isComplete).orElse(true) ? Exit.DONE : Exit.INCONCLUSIVE;
  }

  private String completeness(Outcome outcome) {
    String listed = missing > MOST_SHOWN ? " The first " + MOST_SHOWN + " are listed." : "";
    if (!outcome.isComplete()) {
      return LimitOptions.why(outcome.reason())
          + ", with at least "
          + Text.count(missing, "board")
          + " missing."
          + listed;
    }
    return missing == 0
        ? "Complete: none is missing."
        : Text.number(missing)
            + " of "
            + Text.count(outcome.found(), "board")
            + " missing (columns from 1)."
            + listed;
  }

  private void print(String text) {
    try {
      terminal.print(text);
    } catch (Terminal.OutputFailed e) {
      if (!e.readerLeft()) {
        throw e;
      }
    }
  }
}
