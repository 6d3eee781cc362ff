package queenslab.cli.option;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Instance;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.ConstraintKind;
import queenslab.core.internal.text.Text;
import queenslab.coursework.assignment.Assignment;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.assignment.Rules;
import queenslab.coursework.assignment.Rules.Symmetry;
import queenslab.coursework.marks.GraderFormats;
import queenslab.coursework.source.Language;
import queenslab.coursework.work.Work;
import queenslab.formats.TextFiles;
import queenslab.formats.puzzle.PuzzleFiles;
import queenslab.formats.puzzle.PuzzleFolders;

/** Reads an assignment. Whatever could not be marked is refused here, with its line. */
public final class AssignmentFile {
  private static final List<String> KEYS =
      List.of(
          "name points file n goal time-limit queens blocks puzzles symmetry solver require forbid max-constraints max-failures"
              .split(" "));

  private AssignmentFile() {}

  public static Assignment read(Path file) {
    TomlParseResult top = Toml.parse(TextFiles.read(file, 1));
    if (top.hasErrors()) {
      TomlParseError error = top.errors().get(0);
      String problem = "this is not TOML: " + Text.printable("" + error.getMessage());
      throw TextFiles.error("" + file, error.position().line(), problem);
    }
    AssignmentKeys whole = new AssignmentKeys(file, top, top);
    requireKnown(
        whole, Stream.concat(Stream.of("title", "exercise"), KEYS.stream().skip(1)).toList());
    if (!(top.get("exercise") instanceof TomlArray tables)
        || tables.isEmpty()
        || !tables.toList().stream().allMatch(TomlTable.class::isInstance)) {
      throw new BadInputException(
          file + ": it has no exercise. Each starts with the line [[exercise]].");
    }
    List<Exercise> exercises = new ArrayList<>();
    Set<String> names = new HashSet<>(GraderFormats.COLUMNS);
    for (int at = 0; at < tables.size(); at++) {
      AssignmentKeys keys = new AssignmentKeys(file, top, tables.getTable(at));
      requireKnown(keys, KEYS);
      String name = keys.get("name", String::strip).orElse("");
      if (name.isEmpty() || !(keys.has("n") || keys.has("puzzles"))) {
        String problem = "an exercise needs a 'name', and either 'n' or 'puzzles'";
        throw TextFiles.error("" + file, tables.inputPositionOf(at).line(), problem);
      }
      exercises.add(exercise(name, keys));
      keys.refuse("name", !names.add(name), "is already the name of a column of the marks");
    }
    return new Assignment(whole.get("title", text -> text).orElse("N-Queens"), exercises);
  }

  private static void requireKnown(AssignmentKeys keys, List<String> known) {
    for (String key : keys.own().keySet()) {
      if (!known.contains(key)) {
        String all = " The keys are " + Text.list(known, "and") + ".";
        throw keys.error(key, "is not a key here." + Spelling.suggestion(key, known) + all);
      }
    }
  }

  private static Exercise exercise(String name, AssignmentKeys keys) {
    boolean puzzles =
        keys.own().contains("puzzles") || (keys.has("puzzles") && !keys.own().contains("n"));
    TomlTable level = keys.own().contains("puzzles") ? keys.own() : keys.top();
    keys.refuse(
        "n",
        puzzles && level.contains("n"),
        "cannot go with 'puzzles', which have their own sizes");
    for (String key : List.of("queens", "blocks", "symmetry", "max-failures")) {
      keys.refuse(key, puzzles, "cannot go with 'puzzles'");
    }
    Goal goal = keys.get("goal", word -> oneOf(word, Goal.values())).orElse(Goal.BOARDS);
    Map<String, Puzzle> cases = puzzles ? puzzles(keys) : sizes(keys);
    String tooHard = ", which is too large or too hard to check every answer to";
    cases.forEach(
        (label, puzzle) ->
            keys.refuse(
                puzzles ? "puzzles" : "n", !canBeChecked(puzzle, goal), "has " + label + tooHard));
    String file = keys.get("file", text -> text).orElse("");
    keys.refuse(
        "file",
        file.matches(".*[/\\\\].*") || !(file.contains("*") || Language.of(file).isPresent()),
        "must name a source file, or be a glob with *, and have no folder");
    Exercise.Brief brief = puzzles ? Exercise.Brief.PUZZLE : Exercise.Brief.SIZE;
    Duration time = keys.get("time-limit", Values::duration).orElse(Duration.ofSeconds(10));
    double points = keys.get("points", AssignmentFile::points).orElse(1.0);
    Rules rules = rules(keys, goal, file);
    boolean tiny = cases.values().stream().allMatch(puzzle -> puzzle.size() < 4);
    keys.refuse("symmetry", tiny, "needs an n of 4 or more, where there are boards to leave out");
    return new Exercise(name, file, cases, brief, goal, time, points, rules);
  }

  private static Map<String, Puzzle> sizes(AssignmentKeys keys) {
    Map<String, Puzzle> cases = new LinkedHashMap<>();
    Set<Integer> sizes = new TreeSet<>();
    keys.list("n", new Values.Sizes()::convert).forEach(range -> sizes.addAll(range.values()));
    for (int n : sizes) {
      Function<String, Square> square = text -> TypedSquare.parse(text).on(n);
      List<Square> queens = keys.list("queens", square);
      cases.put("n = " + n, new Puzzle(n, queens, keys.list("blocks", square)));
    }
    keys.refuse("n", cases.isEmpty(), "has no size");
    return cases;
  }

  private static Map<String, Puzzle> puzzles(AssignmentKeys keys) {
    Map<String, Puzzle> cases = new LinkedHashMap<>();
    Function<String, List<Path>> files =
        name -> PuzzleFolders.filesIn(keys.file().resolveSibling(name), note -> {});
    for (Path file : keys.get("puzzles", files).orElseThrow()) {
      cases.put("" + file.getFileName(), PuzzleFiles.read(file, OptionalInt.empty()).puzzle());
    }
    return cases;
  }

  /** One board on the empty puzzle needs only the verifier. Anything else needs the reference. */
  private static boolean canBeChecked(Puzzle puzzle, Goal goal) {
    if (!puzzle.hasGivens()) {
      return puzzle.size() <= (goal.wantsAll() ? 14 : 1000);
    }
    CellResult none = CellResult.of(Work.stopped(StopReason.COMPLETE));
    return puzzle.size() <= Instance.LARGEST_DRAWN
        && new AnswerChecker(Task.of(puzzle, goal), false, () -> false).reference(none).isPresent();
  }

  private static Rules rules(AssignmentKeys keys, Goal goal, String file) {
    String solver =
        keys.get("solver", word -> oneOf(word, Rules.SOLVERS.keySet().toArray(String[]::new)))
            .orElse("");
    Language needed = solver.equals("minizinc") ? Language.MINIZINC : Language.JAVA;
    keys.refuse(
        "solver", Language.of(file).orElse(needed) != needed, "cannot be checked in " + file);
    keys.refuse(
        "symmetry",
        goal != Goal.BOARDS || keys.has("queens") || keys.has("blocks"),
        "needs the goal 'boards', and no 'queens' or 'blocks'");
    for (String key : List.of("require", "forbid", "max-constraints", "max-failures")) {
      keys.refuse(key, solver.isEmpty(), "is about a model, so it needs a 'solver'");
    }
    Set<ConstraintKind> require =
        new TreeSet<>(keys.list("require", word -> oneOf(word, ConstraintKind.values())));
    Set<ConstraintKind> forbid =
        new TreeSet<>(keys.list("forbid", word -> oneOf(word, ConstraintKind.values())));
    keys.refuse("forbid", !Collections.disjoint(require, forbid), "names a kind that is required");
    boolean cpsat = solver.equals("cpsat");
    keys.refuse("max-failures", cpsat, "cannot be checked for CP-SAT, which counts no failures");
    boolean lex = require.contains(ConstraintKind.LEX);
    keys.refuse("require", cpsat && lex, "names lex, which CP-SAT does not have");
    Function<String, Long> limit = text -> Values.whole(text, 0, Long.MAX_VALUE);
    Long constraints = keys.get("max-constraints", limit).orElse(null);
    Long failures = keys.get("max-failures", limit).orElse(null);
    Symmetry symmetry =
        keys.get("symmetry", word -> oneOf(word, Symmetry.REDUCED, Symmetry.UNIQUE))
            .orElse(Symmetry.NONE);
    return new Rules(false, symmetry, solver, require, forbid, constraints, failures);
  }

  private static double points(String text) {
    if (!text.matches("\\d{1,6}(\\.\\d+)?") || Double.parseDouble(text) == 0) {
      throw new Values.Refused("must be a number above 0, not " + Text.quote(text));
    }
    return Double.parseDouble(text);
  }

  @SafeVarargs
  private static <T> T oneOf(String word, T... choices) {
    List<String> words =
        Stream.of(choices).map(choice -> ("" + choice).toLowerCase(Locale.ROOT)).toList();
    int at = words.indexOf(word.toLowerCase(Locale.ROOT));
    if (at < 0) {
      throw new Values.Refused("takes " + Text.list(words, "or") + ", and not " + Text.quote(word));
    }
    return choices[at];
  }
}
