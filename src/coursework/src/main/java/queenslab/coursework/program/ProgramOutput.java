package queenslab.coursework.program;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.PublishedCounts;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.coursework.work.Trouble;
import queenslab.formats.boards.BoardReader;
import queenslab.formats.boards.Count;
import queenslab.formats.boards.NonBoardText;
import queenslab.formats.boards.WrittenBoard;

/**
 * Reads a program's output when no format was set. A board or a total is handed over only if it can
 * be nothing but the answer. Otherwise the output is unreadable.
 */
final class ProgramOutput {
  private final String text;
  private final Task task;
  private final int n;
  private final List<WrittenBoard> boards = new ArrayList<>();
  private final NonBoardText headings;

  ProgramOutput(String text, Task task) {
    this.text = text;
    this.task = task;
    n = task.puzzle().size();
    BoardReader.Options options =
        new BoardReader.Options(OptionalInt.of(n), OptionalInt.empty(), false);
    try {
      headings = BoardReader.read("its output", new StringReader(text), options, boards::add);
    } catch (BadInputException e) {
      // A second sentence would name an option of `check`.
      throw unreadable(String.valueOf(e.getMessage()).replaceFirst("\\. [^.]*+\\.$", ""));
    }
    // A last grid with no queens is the board after the search, unless all are like that.
    boolean allEmpty = boards.stream().allMatch(board -> board.queens() == 0) && exists();
    while (!allEmpty && !boards.isEmpty() && boards.get(boards.size() - 1).queens() == 0) {
      boards.remove(boards.size() - 1);
    }
    dropBoardsShownAgain();
  }

  /** A valid board in another form is the same one again, even with rows and columns swapped. */
  private void dropBoardsShownAgain() {
    List<WrittenBoard> main =
        boards.stream().collect(groupingBy(WrittenBoard::form)).values().stream()
            .max(Comparator.comparingInt(List::size))
            .orElse(List.of());
    if (main.size() < boards.size()) {
      Set<Board> orbits = main.stream().map(ProgramOutput::orbit).collect(toSet());
      boards.removeIf(
          board -> !board.form().equals(main.get(0).form()) && orbits.contains(orbit(board)));
    }
  }

  private static Board orbit(WrittenBoard written) {
    Board board = written.board();
    return written.valid() ? AnswerChecker.leastImage(Puzzle.of(board.size()), board) : board;
  }

  /** The size of its boards, or the size for which its count is the published one, or else n. */
  int size() {
    if (boards.stream().map(WrittenBoard::size).distinct().count() > 1) {
      throw unreadable("its output has boards of several sizes");
    }
    long count = boards.isEmpty() ? count().map(Count::value).orElse(-1L) : -1;
    for (int other = 4; count != published(n) && published(other) > 0; other++) {
      if (count == published(other)) {
        return other;
      }
    }
    return boards.isEmpty() ? n : boards.get(0).size();
  }

  boolean hasBoards() {
    return !boards.isEmpty();
  }

  Printed answer() {
    requireNoSteps();
    List<Board> given = boards.stream().map(WrittenBoard::board).toList();
    boolean all = task.goal().wantsAll();
    if (!all && !given.isEmpty()) {
      return new Printed(List.of(given.get(given.size() - 1)), 1, false);
    }
    // One board that is shown twice is still one board.
    if (given.size() == 2 && given.get(0).equals(given.get(1)) && published(n) != 2) {
      given = given.subList(0, 1);
    }
    Count count = count().orElse(null);
    if (count == null) {
      return given.isEmpty() ? nothing() : new Printed(given, given.size(), false);
    }
    long total = count.value();
    boolean sure =
        count.kind().isCalled()
            || (given.isEmpty()
                && headings.unexplained(n).isEmpty()
                && n > 1
                && (exists() || count.kind() == Count.Kind.ALONE));
    if (!sure && total != published(n) && (given.isEmpty() || total != given.size())) {
      String boardCount = " is not the count of its " + Text.count(given.size(), "board");
      String doubt = given.isEmpty() ? " may not count solutions" : boardCount;
      throw unreadable("its output, " + count.quoted() + doubt);
    }
    if (!all && total > 0 && exists()) {
      throw new Trouble(
          Trouble.Kind.NO_EVIDENCE,
          "it prints " + Text.quote(count.text()) + ", but only a board shows that there is one");
    }
    return new Printed(given, all ? total : Math.min(1, total), false);
  }

  /**
   * An invalid board may be a step of the search, or other data. So it is in doubt if it lacks
   * queens and is not the only board, or if it leads up to the one valid board that is the answer.
   */
  private void requireNoSteps() {
    long valid =
        boards.stream().filter(WrittenBoard::valid).map(WrittenBoard::board).distinct().count();
    boolean alike = boards.stream().map(WrittenBoard::board).distinct().count() == 1;
    // With n = 4, one bad board and one good one are as many as there should be.
    boolean endsWell =
        boards.size() + published(n) > 4 && valid == 1 && boards.get(boards.size() - 1).valid();
    for (WrittenBoard board : boards) {
      boolean step =
          !alike && (board.queens() < n || (task.goal().wantsAll() ? endsWell : valid > 0));
      if (!board.valid() && (step || !(valid > 0 || board.isPlain()))) {
        throw unreadable(
            "its output, line "
                + board.line()
                + ": this is invalid, but may be a step of the search");
      }
    }
  }

  /** The one count that it gives. A count of unique boards gives way to any other evidence. */
  private Optional<Count> count() {
    List<Count> counts = new ArrayList<>(headings.counts(n));
    // The only number in an output is its count if it is the right one, whatever it is called.
    List<Count> others = headings.unexplained(n);
    if (counts.isEmpty() && boards.isEmpty() && others.size() == 1) {
      return others.stream().filter(number -> number.value() == published(n)).findFirst();
    }
    Predicate<Count> unique = count -> count.kind() == Count.Kind.UNIQUE;
    boolean onlyThose =
        counts.stream().anyMatch(unique)
            && (task.unique() || (counts.stream().allMatch(unique) && boards.size() <= 1));
    counts.removeIf(onlyThose ? unique.negate() : unique);
    if (counts.stream().anyMatch(count -> count.kind() == Count.Kind.CALLED)) {
      counts.removeIf(count -> count.kind() == Count.Kind.VAGUE);
    }
    for (Count count : counts) {
      if (count.value() != counts.get(0).value()) {
        String both = counts.get(0).quoted() + " and on " + count.quoted();
        throw unreadable("its output has two counts, on " + both);
      }
    }
    return counts.stream().max(Comparator.comparing(Count::kind));
  }

  /** No board and no total is the answer where there is no board, and no evidence elsewhere. */
  private Printed nothing() {
    for (Count number : headings.unexplained(n)) {
      if (number.value() > 0) {
        throw unreadable(
            "its output, " + number.quoted() + " has a number that is not called a count");
      }
    }
    if (exists()) {
      String only = "it printed no board and no count, only " + Text.quote(text.strip());
      throw new Trouble(Trouble.Kind.NO_EVIDENCE, text.isBlank() ? "it printed nothing" : only);
    }
    return new Printed(List.of(), 0, true);
  }

  private long published(int size) {
    return PublishedCounts.of(size, task.unique()).orElse(-1);
  }

  private boolean exists() {
    return published(n) != 0;
  }

  static Trouble unreadable(String why) {
    return new Trouble(Trouble.Kind.UNREADABLE, why);
  }
}
