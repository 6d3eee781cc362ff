package queenslab.core.internal.engine;

import static queenslab.core.internal.engine.UnsupportedException.refuseIf;

import java.util.List;
import java.util.Optional;
import queenslab.core.Task;
import queenslab.core.internal.board.Symmetry;

/**
 * What a word means in every constraint solver that takes it. Each solver has enums of its own, in
 * its own API, so these rules go by the words' spelling.
 */
public final class SharedWords {
  /** Searches on a Boolean for each square, row by row, in place of the queens. */
  public enum Branching {
    SQUARES
  }

  /** Which symmetries of the board to break. */
  public enum SymmetryBreaking {
    NO_SYM,
    MIRROR,
    LEX
  }

  private SharedWords() {}

  /** Refuses words that contradict each other or the task. */
  public static void requireSuited(Settings settings, Task task) {
    String formulation = formulation(settings);
    refuseIf(
        settings.hasAny("pairwise", "boolean", "table", "global") && settings.hasAny("bc", "ac"),
        "the %s model has no allDifferent for '%s' to strengthen"
            .formatted(formulation, settings.wordOn("consistency").orElse("")));
    refuseIf(
        settings.hasAny("squares") && !formulation.equals("boolean"),
        "only the boolean model has a variable for each square, so 'squares' needs it");
    refuseIf(
        settings.hasAny("squares")
            && settings.hasAny("middle-out", "middle-first", "lines", "middle-lines", "middle"),
        "that order is about rows and columns, and 'squares' branches on Booleans");
    Restarts.requireSuited(settings, task);
  }

  /** The name of the search tree, if these words walk the same one in every solver. */
  public static Optional<String> treeName(Settings settings, Task task) {
    if (task.optimizes()
        || settings.isNamed(Axis.PRESET)
        || settings.has(Axis.LUBY)
        || settings.number(Axis.THREADS) > 1
        || settings.hasAny("random", "random-row", "squares")
        || !settings.wordOn("symmetry").orElse("no-sym").equals("no-sym")) {
      return Optional.empty();
    }
    String formulation = formulation(settings);
    // Under forward checking, these prune just what another formulation does.
    String pruning =
        switch (settings.hasAny("fc") ? formulation : "") {
          case "pairwise", "mixed" -> "alldiff";
          case "boolean", "global" -> "dual";
          default -> formulation;
        };
    return Optional.of(
        String.join(
            ":",
            pruning,
            settings.wordOn("consistency").orElseThrow(),
            settings.wordOn("variable order").orElseThrow(),
            settings.wordOn("value order").orElseThrow()));
  }

  /** The symmetries that the words break, if the task has them. */
  static List<Symmetry> symmetries(Settings settings) {
    return switch (settings.wordOn("symmetry").orElse("no-sym")) {
      case "no-sym" -> List.of();
      case "mirror" -> List.of(Symmetry.MIRROR);
      default -> Symmetry.ALL.subList(1, Symmetry.ALL.size());
    };
  }

  private static String formulation(Settings settings) {
    return settings.wordOn("formulation").orElse("alldiff");
  }
}
