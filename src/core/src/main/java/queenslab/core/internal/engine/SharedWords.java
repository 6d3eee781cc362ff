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

  /** The solvers' own words that the rules here mention. */
  private enum Common {
    PAIRWISE,
    MIXED,
    BOOLEAN,
    TABLE,
    GLOBAL,
    FC,
    BC,
    AC,
    MIDDLE_OUT,
    MIDDLE_FIRST,
    LINES,
    MIDDLE_LINES,
    MIDDLE,
    RANDOM,
    RANDOM_ROW
  }

  private SharedWords() {}

  /** Refuses words that contradict each other or the task. */
  public static void requireSuited(Settings settings, Task task) {
    refuseIf(
        settings.hasAny(Common.PAIRWISE, Common.BOOLEAN, Common.TABLE, Common.GLOBAL)
            && settings.hasAny(Common.BC, Common.AC),
        "the %s model has no allDifferent for '%s' to strengthen"
            .formatted(formulation(settings), settings.wordOn("consistency").orElse("")));
    refuseIf(
        settings.has(Branching.SQUARES) && !settings.hasAny(Common.BOOLEAN),
        "only the boolean model has a variable for each square, so 'squares' needs it");
    refuseIf(
        settings.has(Branching.SQUARES)
            && settings.hasAny(
                Common.MIDDLE_OUT,
                Common.MIDDLE_FIRST,
                Common.LINES,
                Common.MIDDLE_LINES,
                Common.MIDDLE),
        "that order is about rows and columns, and 'squares' branches on Booleans");
    Restarts.requireSuited(settings, task);
  }

  /** The name of the search tree, if these words walk the same one in every solver. */
  public static Optional<String> treeName(Settings settings, Task task) {
    if (task.optimizes()
        || settings.isNamed(Axis.PRESET)
        || settings.has(Axis.LUBY)
        || settings.number(Axis.THREADS) > 1
        || settings.hasAny(Common.RANDOM, Common.RANDOM_ROW, Branching.SQUARES)
        || !symmetries(settings).isEmpty()) {
      return Optional.empty();
    }
    String pruning = formulation(settings);
    // Under forward checking, these prune just what another formulation does.
    if (settings.hasAny(Common.FC) && settings.hasAny(Common.PAIRWISE, Common.MIXED)) {
      pruning = "alldiff";
    } else if (settings.hasAny(Common.FC) && settings.hasAny(Common.BOOLEAN, Common.GLOBAL)) {
      pruning = "dual";
    }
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
    if (settings.word(Axis.SYMMETRY).isEmpty()
        || settings.word(Axis.SYMMETRY).equals(Axis.SYMMETRY.fallback())) {
      return List.of();
    }
    return settings.hasAny(SymmetryBreaking.MIRROR)
        ? List.of(Symmetry.MIRROR)
        : Symmetry.ALL.subList(1, Symmetry.ALL.size());
  }

  private static String formulation(Settings settings) {
    return settings.wordOn("formulation").orElse("alldiff");
  }
}
