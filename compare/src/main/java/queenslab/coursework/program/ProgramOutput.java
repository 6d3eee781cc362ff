package queenslab.coursework.program;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.contender.NoVerdict;
import queenslab.compare.contender.ProgramFailure;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.Violation;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.text.Text;
import queenslab.formats.boards.BoardReader;
import queenslab.formats.boards.Count;
import queenslab.formats.boards.NonBoardText;
import queenslab.formats.boards.WrittenBoard;

/** What a program's output says: its boards, its count, or that there is no board. */
final class ProgramOutput {
  /** More lines than this are not just a prompt and a sentence or two. */
  private static final int MOST_PLAIN_LINES = 6;

  private static final Pattern DENIAL =
      Pattern.compile(
          "(?im)\\bno (?!of\\b)\\p{L}|(?:\\bnot|n't|cannot) (?!exceed|be"
              + " )|impossible|unsat|infeasible|^\\W*+none\\W*+$|(?:^|\\s)-1$");
  private static final Pattern CLAIM =
      Pattern.compile(
          "(?i)\\b(?:yes|true|found|exists?|solved|success\\w*+|possible|sat(?:isfiable)?)\\b");

  private static final Pattern WORKING =
      Pattern.compile(
          "(?i)\\b(?:initial|start|random|before|current|step|iteration|generation|first|example)");

  /** Two words, a prompt, an empty list or a rule. One word could be a board in letters. */
  private static final Pattern SENTENCE =
      Pattern.compile(
          "\\p{L}{2}\\P{L}++\\p{L}{2}|\\p{L}{3}\\W++\\d|\\p{IsHan}{2}|[:?=>.!]$|^[-=*_\\[\\](){}"
              + " ]{2,}+$");

  private final String text;
  private final int n;
  private final NonBoardText headings;
  private final List<WrittenBoard> boards;

  ProgramOutput(String text, int n) {
    this.text = text;
    this.n = n;
    List<WrittenBoard> written = new ArrayList<>();
    BoardReader.Options options =
        new BoardReader.Options(OptionalInt.of(n), OptionalInt.empty(), false);
    try {
      headings = BoardReader.read("its output", new StringReader(text), options, written::add);
    } catch (BadInputException | IOException e) {
      throw NoVerdict.notUnderstood(
          String.valueOf(e.getMessage()).replace(". Say which is meant with --base.", ""));
    }
    boards = shownOnce(withoutEmptyGrids(written));
  }

  List<Board> boards() {
    return boards.stream().map(WrittenBoard::board).toList();
  }

  /** The size of its boards, which should be n. */
  int size() {
    int size = boards.isEmpty() ? n : boards.get(0).board().size();
    for (WrittenBoard board : boards) {
      if (board.board().size() != size) {
        throw otherSize(board.board().size() == n ? boards.get(0) : board);
      }
    }
    return size;
  }

  NoVerdict otherSize() {
    return otherSize(boards.get(0));
  }

  private NoVerdict otherSize(WrittenBoard board) {
    return NoVerdict.notUnderstood(
        at(board) + " has " + board.board().size() + " values or rows, and a board has " + n);
  }

  private String at(WrittenBoard board) {
    String line = text.lines().skip(board.line() - 1).findFirst().orElse("");
    return "its output, line " + board.line() + ": " + Text.quote(line.strip());
  }

  /** One empty grid is the board before the search, or after a search that found nothing. */
  private static List<WrittenBoard> withoutEmptyGrids(List<WrittenBoard> written) {
    List<WrittenBoard> filled = written.stream().filter(board -> board.queens() > 0).toList();
    if (filled.isEmpty() && written.size() > 1) {
      throw ProgramFailure.wrong(
          "it prints "
              + Text.count(written.size(), "board")
              + ", all empty. Every board is the same"
              + " shared grid if that is stored each time, and not a copy.");
    }
    return written.size() - filled.size() <= 1 ? filled : written;
  }

  /** A board in another form is the same one again, even with its rows and columns swapped. */
  private static List<WrittenBoard> shownOnce(List<WrittenBoard> written) {
    Map<String, List<WrittenBoard>> byForm =
        written.stream()
            .collect(
                Collectors.groupingBy(WrittenBoard::form, LinkedHashMap::new, Collectors.toList()));
    if (byForm.size() < 2) {
      return written;
    }
    List<WrittenBoard> main =
        byForm.values().stream().max(Comparator.comparingInt(List::size)).orElseThrow();
    Set<Board> orbits = main.stream().map(ProgramOutput::orbit).collect(Collectors.toSet());
    return written.stream()
        .filter(board -> board.form().equals(main.get(0).form()) || !orbits.contains(orbit(board)))
        .toList();
  }

  private static Board orbit(WrittenBoard written) {
    Board board = written.board();
    Puzzle empty = Puzzle.of(board.size());
    return AnswerChecker.violation(empty, board).isEmpty()
        ? Symmetry.representative(board, empty)
        : board;
  }

  /** A bad board is WRONG only if it is surely meant as a solution, and surely read as meant. */
  void requireWholeBoards() {
    boolean showsItsWork = WORKING.matcher(text).find();
    Puzzle empty = Puzzle.of(n);
    Set<Board> seen = new HashSet<>();
    for (WrittenBoard board : boards) {
      if (board.queens() < n) {
        throw NoVerdict.notUnderstood(
            at(board)
                + " is in a grid with "
                + Text.count(board.queens(), "queen")
                + ", which may be a step of the search");
      }
      Optional<Violation.Rule> broken =
          AnswerChecker.violation(empty, board.board()).map(Violation::rule);
      if (broken.equals(Optional.of(Violation.Rule.OFF_BOARD))) {
        throw NoVerdict.notUnderstood(at(board) + " has a value that is no column of the board");
      }
      if (showsItsWork && (broken.isPresent() || !seen.add(board.board()))) {
        throw NoVerdict.notUnderstood(
            at(board) + " is an invalid or repeated board, but may be a step of the search");
      }
    }
    for (WrittenBoard board : boards) {
      if (board.defect().isPresent()) {
        throw ProgramFailure.wrong(
            "it prints an invalid board on line " + board.line() + ": " + board.defect().get());
      }
    }
  }

  /** The one count that it gives. A count of unique boards gives way to any other evidence. */
  Optional<Count> count(boolean unique) {
    List<Count> counts = new ArrayList<>(headings.counts(size()));
    Predicate<Count> special = count -> count.kind() == Count.Kind.UNIQUE;
    boolean onlyThose =
        counts.stream().anyMatch(special)
            && (unique || (counts.stream().allMatch(special) && boards.size() <= 1));
    counts.removeIf(onlyThose ? special.negate() : special);
    if (counts.stream().anyMatch(count -> count.kind() == Count.Kind.CALLED)) {
      counts.removeIf(count -> count.kind() == Count.Kind.VAGUE);
    }
    if (counts.size() > 2) {
      throw NoVerdict.notUnderstood(
          "its output has several counts, the first on " + counts.get(0).quoted());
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

  /** How many boards it finds. Fewer boards than a right count are examples. */
  long found(Task task) {
    if (!task.goal().wantsAll() && !boards.isEmpty()) {
      return 1;
    }
    Count count = count(task.unique()).orElse(null);
    if (count == null) {
      return boards.isEmpty() ? none(task) : boards.size();
    }
    if (n == 1 && boards.isEmpty() && count.value() == 0 && count.kind() == Count.Kind.ALONE) {
      throw NoVerdict.notUnderstood("0 could be a count, or a board counted from 0");
    }
    if (count.kind() == Count.Kind.VAGUE && count.value() > 0 && !existsAt(n)) {
      throw NoVerdict.notUnderstood("its output, " + count.quoted() + " may not count solutions");
    }
    if (!task.goal().wantsAll() && count.value() > 0 && existsAt(n)) {
      throw bareClaim(Text.quote(count.text()));
    }
    boolean examples =
        count.value() > boards.size()
            && (count.value() == PublishedCounts.of(n, task.unique()).orElse(count.value())
                || (boards.size() == 1 && count.kind().isCalled()));
    if (boards.isEmpty() || count.value() == boards.size() || examples) {
      return task.goal().wantsAll() ? count.value() : Math.min(1, count.value());
    }
    String printed = Text.count(boards.size(), "board");
    throw !count.kind().isCalled()
        ? NoVerdict.notUnderstood(
            "its output, " + count.quoted() + " is not the count of its " + printed)
        : ProgramFailure.wrong(
            "its total contradicts its boards: it prints "
                + printed
                + ", but says on "
                + count.quoted());
  }

  /** Plain sentences mean that it found none. Anything that could be an answer is not plain. */
  private long none(Task task) {
    boolean denies = DENIAL.matcher(text).find();
    // A denial is enough to be right on, but to be WRONG nothing else may pass for an answer.
    if (!denies || existsAt(n)) {
      requirePlain(task, denies);
    }
    if (existsAt(n)) {
      throw ProgramFailure.wrong(
          text.isBlank()
              ? "it printed nothing, though there are boards. Does it call its search, and print"
                  + " the result?"
              : "it finds no board, though there are some: " + saysNone().orElseThrow());
    }
    return 0;
  }

  private void requirePlain(Task task, boolean denies) {
    Optional<Count> number = headings.unexplained(n).filter(found -> !found.text().equals("-1"));
    if (number.isPresent()) {
      throw NoVerdict.notUnderstood(
          "its output, " + number.get().quoted() + " has a number that is not called a count");
    }
    Optional<String> claim =
        text.lines().filter(CLAIM.asPredicate()).findFirst().filter(line -> !denies);
    if (claim.isPresent() && !task.goal().wantsAll()) {
      throw bareClaim(Text.quote(claim.get()));
    }
    boolean sentences =
        lines().size() <= MOST_PLAIN_LINES
            && lines().stream().allMatch(SENTENCE.asPredicate().or(DENIAL.asPredicate()));
    if (claim.isPresent() || !sentences || (n == 1 && !denies && !text.isBlank())) {
      throw NoVerdict.notUnderstood("its output has no board and no count in " + quoted());
    }
  }

  /** Where --answer matches nothing, only a plain denial can still be read. */
  static String requireDenial(String text) {
    return text.lines()
        .filter(DENIAL.asPredicate())
        .findFirst()
        .or(() -> Optional.of(text).filter(String::isBlank))
        .orElseThrow(
            () ->
                NoVerdict.notUnderstood("--answer matches nothing in " + Text.quote(text.strip())));
  }

  private static boolean existsAt(int n) {
    return PublishedCounts.of(n, false).orElse(1) > 0;
  }

  private static NoVerdict bareClaim(String quoted) {
    return NoVerdict.unchecked(
        "it prints " + quoted + ", but only a board shows that there is one");
  }

  /** What it printed in place of a board or a count, for a verdict that rests on that. */
  Optional<String> saysNone() {
    return boards.isEmpty() && headings.counts(n).isEmpty()
        ? Optional.of(text.isBlank() ? "it printed nothing" : "it printed only " + quoted())
        : Optional.empty();
  }

  private List<String> lines() {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  private String quoted() {
    List<String> lines = lines();
    return (lines.size() > 3 ? Text.count(lines.size(), "line") + ", ending with " : "")
        + Text.list(
            lines.stream().skip(Math.max(0, lines.size() - 3)).map(Text::quote).toList(), "and");
  }
}
