package queenslab.tools.checkfile;

import java.io.Reader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.BoardChecker;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.formats.boards.BoardReader;
import queenslab.formats.boards.Count;
import queenslab.formats.boards.NonBoardText;
import queenslab.formats.boards.WrittenBoard;

/** Checks a file of boards: each board, any count beside them, and which boards are missing. */
public final class BoardFileCheck {
  private final Request request;
  private final Listener listener;

  /** One for each size, since a file may hold boards of several. */
  private final Map<Integer, BoardChecker> checkers = new ConcurrentSkipListMap<>();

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
      List<Integer> sizes,
      List<String> forms,
      NonBoardText headings,
      long valid,
      long invalid,
      long repeats) {}

  public BoardFileCheck(Request request, Listener listener) {
    this.request = request;
    this.listener = listener;
  }

  public long validSoFar() {
    return total(BoardChecker::valid);
  }

  private long total(ToLongFunction<BoardChecker> figure) {
    return checkers.values().stream().mapToLong(figure).sum();
  }

  private BoardChecker checker(int n) {
    return checkers.computeIfAbsent(
        request.options.size().orElse(n),
        size ->
            new BoardChecker(
                new Task(request.puzzle.apply(size), Goal.BOARDS, request.unique),
                listener::problem));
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
      check(WrittenBoard.of("a list", 1, List.of(new Square(0, 0)), List.of(lone.get(0).line())));
    }
    int n =
        previous == null
            ? sizeWithNoBoards(headings)
            : request.options.size().orElse(previous.size());
    BoardChecker checker = checker(n);
    if (checkers.size() == 1) {
      headings.counts(n).forEach(count -> check(count, n));
    } else if (request.complete) {
      throw new BadInputException(request.file + ": --complete needs boards of one size");
    }
    listener.read(
        new Tally(
            List.copyOf(checkers.keySet()),
            List.copyOf(forms),
            headings,
            validSoFar(),
            total(BoardChecker::invalid),
            total(BoardChecker::repeats)));
    return request.complete
        ? Optional.of(checker.findMissing(request.limits, listener::missing))
        : Optional.empty();
  }

  /** A board that follows itself in another form is only being shown again. */
  private void check(WrittenBoard written) {
    forms.add(written.form());
    boolean again =
        previous != null
            && !previous.form().equals(written.form())
            && previous.board().equals(written.board());
    previous = written;
    if (!again) {
      checker(written.size()).check(written);
    }
  }

  /** A number that is not clearly called a total is no evidence against the boards. */
  private void check(Count count, int n) {
    BoardChecker checker = checker(n);
    boolean wrong = checker.contradicts(count);
    long boards = checker.valid() + checker.invalid() + checker.repeats();
    String has = "the file's " + Text.count(boards, "board");
    if (wrong && count.kind() == Count.Kind.ALONE) {
      throw new BadInputException(
          request.file + ", " + count.quoted() + " is neither a board nor the count of " + has);
    }
    if (wrong && count.kind().isCalled()) {
      listener.problem(
          new BoardChecker.Problem(
              count.line(), Text.quote(count.text()) + " contradicts " + has, List.of()));
    }
  }

  private int sizeWithNoBoards(NonBoardText headings) {
    if (request.options.size().isEmpty() || !request.complete) {
      throw new BadInputException(
          request.file
              + ": no boards found"
              + (headings.lines() > 0 ? ", only text such as " + headings.first() : "")
              + ". To check that there should be none, give -n N --complete.");
    }
    return request.options.size().getAsInt();
  }
}
