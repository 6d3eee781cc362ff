package queenslab.tools.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.SearchListener;
import queenslab.tools.trace.TraceReader.Cell;

class TraceReasonsTest {
  /** For each word. A longer hunt: {@code -Dqueens.traces=200}. */
  private static final int DRAWS = Integer.getInteger("queens.traces", 1);

  /** Every word of every engine that can be traced, so that a new word is covered unasked. */
  static Stream<String> words() {
    return Contenders.engines().stream()
        .flatMap(
            engine ->
                Stream.concat(
                    Stream.of(engine.name()),
                    choices(engine).flatMap(List::stream).map(word -> engine.name() + ":" + word)))
        .filter(name -> traceable(name, Task.of(Puzzle.of(6), Goal.FIRST)).isPresent());
  }

  private static Stream<List<String>> choices(Engine engine) {
    return engine.axes().stream().filter(Axis.Choice.class::isInstance).map(Axis::spellings);
  }

  private static Optional<EngineContender> traceable(String name, Task task) {
    try {
      return Optional.of(Contenders.parse(name)).filter(it -> it.plan(task).tree().traceable());
    } catch (BadInputException refused) {
      return Optional.empty();
    }
  }

  @ParameterizedTest
  @MethodSource("words")
  void everyRemovalHasATrueReasonThatIsTheContendersOwn(String word) {
    Random random = new Random(word.hashCode());
    for (int done = 0, refusals = 0; done < DRAWS; ) {
      StringBuilder name = new StringBuilder(word);
      // Some words go with few others, so each refusal makes the next draw plainer.
      int odds = 2 + refusals;
      choices(Contenders.parse(word).engine())
          .filter(words -> random.nextInt(odds) == 0)
          .forEach(words -> name.append(':').append(words.get(random.nextInt(words.size()))));
      Task task = Task.of(puzzle(random), random.nextInt(4) == 0 ? Goal.FIRST : Goal.BOARDS);
      Optional<EngineContender> contender = traceable(name.toString(), task);
      contender.ifPresent(it -> check(it, task));
      done += contender.isPresent() ? 1 : 0;
      refusals = contender.isPresent() ? 0 : refusals + 1;
    }
  }

  /** Half are empty boards, as only those keep their symmetries. */
  private static Puzzle puzzle(Random random) {
    int n = random.nextInt(10) == 0 ? random.nextInt(1, 5) : random.nextInt(5, 7);
    if (random.nextBoolean()) {
      return Puzzle.of(n);
    }
    int size = n + 1;
    List<Square> squares =
        Stream.generate(() -> new Square(random.nextInt(size), random.nextInt(size)))
            .limit(random.nextInt(2, 2 * size))
            .toList();
    int queens = random.nextInt(5) / 2;
    return new Puzzle(size, squares.subList(0, queens), squares.subList(queens, squares.size()));
  }

  @ParameterizedTest
  @CsvSource({
    "choco:ac, 6, rows 3 and 5 use up",
    "choco:ac, 7, use up the rising diagonals through",
    "choco:ac, 6, have only 3 falling diagonals between them",
    "choco:bc, 7, use up columns",
    "propagate:bc, 8, diagonals through",
    "choco:mixed:ac, 7, use up columns",
    "choco:dual:bc, 7, ': columns '",
    "choco:table, 6, would attack every square left in row",
    "textbook:fc, 6, has no value left",
    "textbook:mac, 6, would attack every square left in row",
    "textbook:bj, 6, jump back to row",
    "textbook:cbj, 6, jump back to row",
    "choco:dual:ac, 8, ': columns '",
    "choco:boolean, 6, 'has one square left, ('",
    "choco:lex, 7, would come after its quarter turn",
    "propagate, 6, clashes with the forced queen"
  })
  void eachRuleAppearsWhereAnEngineHasIt(String name, int n, String words) {
    assertThat(check(Contenders.parse(name), Task.of(Puzzle.of(n), Goal.BOARDS))).contains(words);
  }

  private static String check(EngineContender contender, Task task) {
    int n = task.puzzle().size();
    String text = text(contender, task);
    givesOnlyItsOwnRules(contender.resolvedName(task), text);
    if (task.goal() == Goal.BOARDS) {
      String first = text(contender, Task.of(task.puzzle(), Goal.FIRST));
      assertThat(text)
          .as(contender.name())
          .startsWith(first.substring(0, first.lastIndexOf("\n\n")));
    }
    List<Optional<Set<Cell>>> domains = domainsOf(contender, task);
    TraceReader reader = new TraceReader(n);
    List<String> lines = text.lines().toList();
    for (int at = lines.indexOf("node 1: start"); !lines.get(at).isEmpty(); at++) {
      try {
        if (!lines.get(at).startsWith("    ")) {
          reader.read(lines.get(at).strip());
          continue;
        }
        if (!domains.isEmpty()) {
          reader.look(lines.subList(at, at + n).stream().map(String::strip).toList());
        }
        at += n - 1;
      } catch (AssertionError untrue) {
        throw new AssertionError(
            "%s on %s, line %d: %s".formatted(contender.name(), task, at + 1, lines.get(at)),
            untrue);
      }
    }
    assertThat(reader.pictures).hasSameSizeAs(domains);
    for (int i = 0; i < domains.size(); i++) {
      Set<Cell> picture = reader.pictures.get(i);
      domains.get(i).ifPresent(left -> assertThat(picture).as(contender.name()).isEqualTo(left));
    }
    return text;
  }

  private static String text(EngineContender contender, Task task) {
    return TraceFormat.TEXT.render(List.of(Trace.of(contender, task, Limits.NONE)));
  }

  /** The manual's table of who prunes how, set down apart from what the engines state. */
  private static void givesOnlyItsOwnRules(String name, String text) {
    List<String> words = List.of(name.split(":"));
    Predicate<String> has = any -> Stream.of(any.split(" ")).anyMatch(words::contains);
    boolean allDifferent = has.test("propagate alldiff mixed dual stock");
    boolean sets = allDifferent && has.test("ac stock");
    boolean hall = sets || (allDifferent && has.test("bc"));
    Map<String, Boolean> allowed =
        Map.of(
            "force",
            !name.startsWith("textbook") || has.test("mac"),
            "(prune .*|fail): (column \\d+ has|no row can)",
            sets || has.test("dual boolean global lex"),
            ": rows .* (use up|have only)",
            hall,
            ": columns .* (use up|have only)",
            hall && has.test("dual"),
            "(use up|have only) .* diagonal",
            hall && !has.test("mixed"),
            "would attack every square",
            has.test("mac table"),
            "symmetry breaking",
            has.test("mirror lex light-lex"));
    allowed.forEach(
        (reason, own) ->
            assertThat(own || !Pattern.compile(reason).matcher(text).find())
                .as(name + ": " + reason)
                .isTrue());
    if (!sets) {
      Pattern.compile("use up (?:columns|rows) (\\d+)(.*) and (\\d+)")
          .matcher(text)
          .results()
          .forEach(
              used ->
                  assertThat(Integer.parseInt(used.group(3)) - Integer.parseInt(used.group(1)))
                      .as("%s knows only intervals: %s", name, used.group())
                      .isEqualTo(used.group(2).split(",", -1).length));
    }
  }

  /** What the engine itself has left after each propagation, unless that failed. */
  private static List<Optional<Set<Cell>>> domainsOf(EngineContender contender, Task task) {
    List<Optional<Set<Cell>>> domains = new ArrayList<>();
    SearchListener listener =
        new SearchListener() {
          @Override
          public void domains(long[] masks) {
            int n = masks.length;
            domains.add(
                Optional.of(
                    IntStream.range(0, n * n)
                        .filter(i -> (masks[i / n] >> i % n & 1) != 0)
                        .mapToObj(i -> new Cell(i / n + 1, i % n + 1))
                        .collect(Collectors.toSet())));
          }

          @Override
          public void fail(String blame) {
            if (!domains.isEmpty()) {
              domains.set(domains.size() - 1, Optional.empty());
            }
          }

          @Override
          public void enter(Square square, boolean placed) {}

          @Override
          public void reject(Square square) {}

          @Override
          public void board(int[] columns) {}

          @Override
          public void leave() {}
        };
    contender.run(task, Limits.NONE, board -> {}, listener);
    return domains;
  }
}
