package queenslab.coursework.program;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.contender.NoVerdict;
import queenslab.compare.contender.ProgramFailure;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.formats.boards.BoardReader;
import queenslab.formats.boards.Count;
import queenslab.formats.boards.NonBoardText;
import queenslab.formats.boards.WrittenBoard;

/** What a program's output says: its boards, its count, or that there is no board. */
public final class ProgramOutput {
  static final Pattern DENIAL =
      Pattern.compile(
          "(?im)\\bno (?!of\\b)\\p{L}|(?:\\bnot|n't|cannot) (?!exceed|be )|impossible|unsat"
              + "|infeasible|^\\W*+(?:none|no|false)\\W*+$|(?:^|\\s)-1$");
  private static final Pattern CLAIM =
      Pattern.compile("(?i)\\b(?:yes|true|found|exists?|solved|success\\w*+|possible|sat\\w*+)\\b");

  /** One word on its own could be a board in letters. */
  private static final Pattern ONE_WORD =
      Pattern.compile("\\W*+(?:\\p{L}{4,}+|(?:\\p{L}\\b\\W*+){4,}+)");

  private final List<String> lines;
  private final Task task;
  private final int n;
  private final NonBoardText headings;
  private final List<WrittenBoard> boards = new ArrayList<>();

  ProgramOutput(String text, Task task) {
    this.task = task;
    lines = text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    n = task.puzzle().size();
    BoardReader.Options options =
        new BoardReader.Options(OptionalInt.of(n), OptionalInt.empty(), false);
    try {
      headings = BoardReader.read("its output", new StringReader(text), options, boards::add);
    } catch (BadInputException e) {
      throw NoVerdict.notUnderstood(
          String.valueOf(e.getMessage()).replaceFirst("\\. [^.]*+\\.$", ""));
    }
    if (!boards.isEmpty() && boards.stream().allMatch(board -> board.queens() == 0) && exists()) {
      throw ProgramFailure.wrong(
          "the boards that it prints are all empty. Every board is the same shared grid if that is"
              + " stored each time, and not a copy.");
    }
    // A last grid with no queens is the board after the search.
    while (!boards.isEmpty() && boards.get(boards.size() - 1).queens() == 0) {
      boards.remove(boards.size() - 1);
    }
    dropBoardsShownAgain();
  }

  /** The total that a text surely states for this n: one that is called so, or a lone number. */
  public static OptionalLong statedCount(String text, int n) {
    try {
      ProgramOutput output = new ProgramOutput(text, new Task(Puzzle.of(n), Goal.COUNT, false));
      return output
          .count()
          .filter(
              count ->
                  count.kind() == Count.Kind.CALLED
                      || output.lines.equals(List.of("" + count.value())))
          .stream()
          .mapToLong(Count::value)
          .findFirst();
    } catch (NoVerdict | ProgramFailure unsure) {
      return OptionalLong.empty();
    }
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

  List<Board> boards() {
    List<Board> all = boards.stream().map(WrittenBoard::board).toList();
    return task.goal().wantsAll() ? all : all.stream().distinct().toList();
  }

  /** The size of its boards, or the size for which its count is the published one, or else n. */
  int size() {
    if (boards.stream().map(WrittenBoard::size).distinct().count() > 1) {
      throw NoVerdict.notUnderstood("its output has boards of several sizes");
    }
    long count = boards.isEmpty() ? count().map(Count::value).orElse(-1L) : -1;
    for (int other = 4; count != published(n) && published(other) > 0; other++) {
      if (count == published(other)) {
        return other;
      }
    }
    return boards.isEmpty() ? n : boards.get(0).size();
  }

  /** How many boards it finds. Fewer boards than a right count are examples. */
  long found() {
    requireWholeBoards();
    boolean all = task.goal().wantsAll();
    if (!all && !boards.isEmpty()) {
      return 1;
    }
    Count count = count().orElse(null);
    if (count == null) {
      return boards.isEmpty() ? none() : boards.size();
    }
    boolean doubtful =
        n == 1
            ? count.value() == 0
            : count.value() > 0 && !exists() && count.kind() == Count.Kind.VAGUE;
    if (doubtful && !count.kind().isCalled()) {
      throw NoVerdict.notUnderstood("its output, " + count.quoted() + " may not count solutions");
    }
    if (!all && count.value() > 0 && exists()) {
      throw bareClaim(count.text());
    }
    boolean examples =
        count.value() > boards.size()
            && (count.value() == published(n) || (boards.size() == 1 && count.kind().isCalled()));
    if (boards.isEmpty() || count.value() == boards.size() || examples) {
      return all ? count.value() : Math.min(1, count.value());
    }
    String printed = Text.count(boards.size(), "board");
    throw count.kind().isCalled()
        ? ProgramFailure.wrong(
            "its total contradicts its boards: it prints "
                + printed
                + ", but says on "
                + count.quoted())
        : NoVerdict.notUnderstood(
            "its output, " + count.quoted() + " is not the count of its " + printed);
  }

  /** Whether it says all that is asked, so that the program's end can add nothing. */
  boolean isRight() {
    boolean says = saysNone().isEmpty() || lines.stream().anyMatch(DENIAL.asPredicate());
    return says
        && boards.stream().allMatch(WrittenBoard::valid)
        && found() == (task.goal().wantsAll() ? published(n) : exists() ? 1 : 0);
  }

  /** A bad board is WRONG unless it may be a step: it lacks queens, or leads to the only board. */
  private void requireWholeBoards() {
    List<WrittenBoard> invalid = boards.stream().filter(board -> !board.valid()).toList();
    List<WrittenBoard> last = boards.subList(invalid.size(), boards.size());
    boolean endsWell =
        !task.goal().wantsAll()
            && last.stream().allMatch(WrittenBoard::valid)
            && last.stream().map(WrittenBoard::board).distinct().count() == 1;
    for (WrittenBoard board : invalid) {
      if (endsWell || board.queens() < n) {
        throw NoVerdict.notUnderstood(
            "its output, line "
                + board.line()
                + ": this is invalid, but may be a step of the search");
      }
    }
    for (WrittenBoard board : invalid) {
      if (board.defect().isPresent()) {
        throw ProgramFailure.wrong(
            "it prints an invalid board on line " + board.line() + ": " + board.defect().get());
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
        throw NoVerdict.notUnderstood(
            "its output has two counts, on "
                + counts.get(0).quoted()
                + " and on "
                + count.quoted());
      }
    }
    return counts.stream().max(Comparator.comparing(Count::kind));
  }

  /** A few sentences mean that it found none. To be WRONG, nothing may pass for an answer. */
  private long none() {
    boolean denies = lines.stream().anyMatch(DENIAL.asPredicate());
    if (denies && !exists()) {
      return 0;
    }
    Optional<Count> number =
        headings.unexplained(n).stream().filter(found -> found.value() != -1).findFirst();
    if (number.isPresent()) {
      throw NoVerdict.notUnderstood(
          "its output, " + number.get().quoted() + " has a number that is not called a count");
    }
    Optional<String> claim =
        lines.stream()
            .filter(line -> !line.endsWith(":") && CLAIM.matcher(line).find())
            .findFirst()
            .filter(line -> !denies);
    if (claim.isPresent() && !task.goal().wantsAll()) {
      throw bareClaim(claim.get());
    }
    boolean plain =
        lines.size() <= 6
            && (denies || (n > 1 && lines.stream().noneMatch(ONE_WORD.asMatchPredicate())));
    if (claim.isPresent() || !(plain || lines.isEmpty())) {
      throw NoVerdict.notUnderstood(
          "its output has no board and no count: " + saysNone().orElse(""));
    }
    if (exists()) {
      throw ProgramFailure.wrong(
          lines.isEmpty()
              ? "it printed nothing, though there are boards. Does it call its search, and print"
                  + " the result?"
              : "it finds no board, though there are some: " + saysNone().orElse(""));
    }
    return 0;
  }

  private long published(int size) {
    return PublishedCounts.of(size, task.unique()).orElse(-1);
  }

  private boolean exists() {
    return published(n) != 0;
  }

  private static NoVerdict bareClaim(String line) {
    return NoVerdict.unchecked(
        "it prints " + Text.quote(line) + ", but only a board shows that there is one");
  }

  /** What it printed in place of a board or a count, for a verdict that rests on that. */
  Optional<String> saysNone() {
    List<String> last =
        lines.stream().skip(Math.max(0, lines.size() - 3)).map(Text::quote).toList();
    String more = lines.size() > 3 ? Text.count(lines.size(), "line") + ", ending with " : "";
    return Optional.of(
            lines.isEmpty()
                ? "it printed nothing"
                : "it printed only " + more + Text.list(last, "and"))
        .filter(said -> boards.isEmpty() && count().isEmpty());
  }
}
