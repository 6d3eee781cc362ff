package queenslab.tools.checkfile;

import java.io.Reader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.contender.DefaultEngine;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;
import queenslab.formats.boards.BoardReader;
import queenslab.formats.boards.Count;
import queenslab.formats.boards.NonBoardText;
import queenslab.formats.boards.WrittenBoard;

/** Checks a file of boards: each board, any count beside them, and which boards are missing. */
public final class BoardFileCheck {
  private final Request request;
  private final Listener listener;
  private final BoardChecker checker;
  private final Set<String> forms = new LinkedHashSet<>();
  private @Nullable WrittenBoard previous;

  /**
   * What to check.
   *
   * @param puzzle gives the puzzle for the size in the options, or else for that of the first board
   * @param complete whether to search for missing boards, within the limits
   */
  public record Request(
      String file,
      BoardReader.Options options,
      IntFunction<Puzzle> puzzle,
      boolean unique,
      boolean complete,
      Limits limits) {}

  /** Hears of everything as it is found, because a file may have millions of boards. */
  public interface Listener {
    void problem(BoardChecker.Problem problem);

    void read(Tally tally);

    void missing(Board board);
  }

  /** What the file had. */
  public record Tally(
      int n, List<String> forms, NonBoardText headings, long valid, long invalid, long repeats) {}

  public BoardFileCheck(Request request, Listener listener) {
    this.request = request;
    this.listener = listener;
    checker = new BoardChecker(request.puzzle, request.unique, listener::problem);
  }

  public long validSoFar() {
    return checker.distinct();
  }

  /** Returns how the search for missing boards ended, if there was one. */
  public Optional<Outcome> run(Reader in) {
    NonBoardText headings = BoardReader.read(request.file, in, request.options, this::check);
    List<Count> lone = headings.counts(1);
    // A lone 1 is a count, unless it is all there is and can be the board of one square.
    if (previous == null
        && request.options.size().orElse(1) == 1
        && headings.lines() == 1
        && lone.size() == 1
        && lone.get(0).text().equals("1")) {
      check(
          new WrittenBoard(
              "a list", 1, Board.of(0), Optional.empty(), List.of(lone.get(0).line()), true));
    }
    Puzzle puzzle = checker.puzzle().orElseGet(() -> withNoBoards(headings));
    headings.counts(puzzle.size()).forEach(count -> check(count, puzzle.size()));
    listener.read(
        new Tally(
            puzzle.size(),
            List.copyOf(forms),
            headings,
            checker.distinct(),
            checker.invalid(),
            checker.repeats()));
    return request.complete ? Optional.of(findMissing(puzzle)) : Optional.empty();
  }

  private Outcome findMissing(Puzzle puzzle) {
    Task task = new Task(puzzle, Goal.BOARDS, request.unique);
    return Contender.parse(DefaultEngine.forSolve(task).get(0))
        .run(
            task,
            request.limits,
            board -> {
              if (!checker.contains(board)) {
                listener.missing(board);
              }
            });
  }

  /** A board that follows itself in another form is only being shown again. */
  private void check(WrittenBoard written) {
    if (previous != null && previous.size() != written.size() && request.options.size().isEmpty()) {
      throw TextFiles.error(
          request.file,
          written.line(),
          "this board has "
              + written.size()
              + " rows, but the one on line "
              + previous.line()
              + " has "
              + previous.size()
              + ". Check one size at a time.");
    }
    forms.add(written.form());
    boolean again =
        previous != null
            && !previous.form().equals(written.form())
            && previous.board().equals(written.board());
    previous = written;
    if (!again) {
      checker.check(written);
    }
  }

  /** A file may hold just some of the boards that its total speaks of. */
  private void check(Count count, int n) {
    long boards = checker.distinct() + checker.invalid() + checker.repeats();
    if (count.value() == boards
        || count.value() == PublishedCounts.of(n, false).orElse(-1)
        || count.value() == PublishedCounts.of(n, true).orElse(-1)) {
      return;
    }
    String has = "the file's " + Text.count(boards, "board");
    if (count.kind() == Count.Kind.ALONE) {
      throw new BadInputException(
          request.file + ", " + count.quoted() + " is neither a board nor the count of " + has);
    }
    if (count.kind() == Count.Kind.CALLED
        && !checker.puzzle().map(Puzzle::hasGivens).orElse(true)) {
      listener.problem(
          new BoardChecker.Problem(
              count.line(), Text.quote(count.text()) + " contradicts " + has, List.of()));
    }
  }

  private Puzzle withNoBoards(NonBoardText headings) {
    if (request.options.size().isEmpty() || !request.complete) {
      throw new BadInputException(
          request.file
              + ": no boards found"
              + (headings.lines() > 0 ? ", only text such as " + headings.first() : "")
              + ". To check that there should be none, give -n N --complete.");
    }
    return request.puzzle.apply(request.options.size().getAsInt());
  }
}
