package queenslab.cli.command;

import java.util.Locale;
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
      terminal.print(file + ", line " + problem.line() + ": " + problem.message() + "\n");
      terminal.print(problems <= MOST_DRAWN ? BoardArt.text(problem.drawing(), "   ") : "");
    } else if (problems == MOST_SHOWN + 1) {
      terminal.print("Further problems are only counted.\n");
    }
  }

  @Override
  public void read(BoardFileCheck.Tally tally) {
    String forms = tally.forms().isEmpty() ? "no boards" : String.join(" and ", tally.forms());
    String sizes = Text.list(tally.sizes().stream().map(String::valueOf).toList(), "and");
    terminal.print(
        "Read %s as %s, for n = %s.\n"
            .formatted(file, Text.printable(forms), Text.shorten(sizes, 200)));
    if (tally.headings().lines() > 0) {
      String headings = Text.count(tally.headings().lines(), "heading");
      terminal.print("Skipped " + headings + ", starting with " + tally.headings().first() + ".\n");
    }
    String boards = Text.count(tally.valid() + tally.invalid() + tally.repeats(), "board");
    terminal.print(
        String.format(
            Locale.ROOT,
            "%s: %,d valid, %,d invalid, %,d repeated.\n",
            boards,
            tally.valid(),
            tally.invalid(),
            tally.repeats()));
  }

  @Override
  public void missing(Board board) {
    if (++missing <= MOST_SHOWN) {
      terminal.print("missing: " + board + "\n");
    }
  }

  /** Prints how any search for missing boards ended, and returns the exit code. */
  int finish(Optional<Outcome> search) {
    search.ifPresent(outcome -> terminal.print(completeness(outcome) + "\n"));
    if (problems > 0 || missing > 0) {
      return Exit.WRONG;
    }
    return search.map(Outcome::isComplete).orElse(true) ? Exit.DONE : Exit.INCONCLUSIVE;
  }

  private String completeness(Outcome outcome) {
    String listed = missing > MOST_SHOWN ? " The first " + MOST_SHOWN + " are listed." : "";
    if (!outcome.isComplete()) {
      String why = LimitOptions.why(outcome.reason());
      return "%s, with at least %s missing.%s".formatted(why, Text.count(missing, "board"), listed);
    }
    String share = Text.number(missing) + " of " + Text.count(outcome.found(), "board");
    return missing == 0
        ? "Complete: none is missing."
        : share + " missing (columns from 1)." + listed;
  }
}
