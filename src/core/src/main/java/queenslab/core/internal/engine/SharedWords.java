package queenslab.core.internal.engine;

import static queenslab.core.internal.engine.UnsupportedException.refuseIf;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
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
    refuseIf(
        hasAny(settings, "pairwise", "boolean", "table", "global") && hasAny(settings, "bc", "ac"),
        "the %s model has no allDifferent for '%s' to strengthen"
            .formatted(formulation(settings), settings.wordOn("consistency").orElse("")));
    refuseIf(
        settings.has(Branching.SQUARES) && !hasAny(settings, "boolean"),
        "only the boolean model has a variable for each square, so 'squares' needs it");
    refuseIf(
        settings.has(Branching.SQUARES)
            && hasAny(settings, "middle-out", "middle-first", "lines", "middle-lines", "middle"),
        "that order is about rows and columns, and 'squares' branches on Booleans");
    refuseIf(
        settings.has(Axis.LUBY) && task.goal().wantsAll(),
        "restarts find boards again and would corrupt a count, so 'luby' is for the goal first"
            + " only");
    refuseIf(
        settings.has(Axis.LNS) && !task.optimizes(),
        "'lns' improves a board, so it needs --minimize or --maximize");
    refuseIf(
        settings.has(Axis.LNS) && settings.number(Axis.THREADS) > 1,
        "'lns' improves one board, which threads cannot share");
  }

  /** The name of the search tree, if these words walk the same one in every solver. */
  public static Optional<String> treeName(Settings settings, Task task) {
    if (task.optimizes()
        || settings.isNamed(Axis.PRESET)
        || settings.has(Axis.LUBY)
        || settings.number(Axis.THREADS) > 1
        || hasAny(settings, "random", "random-row", "squares")
        || !symmetries(settings).isEmpty()) {
      return Optional.empty();
    }
    String pruning = formulation(settings);
    // Under forward checking, these prune just what another formulation does.
    if (hasAny(settings, "fc") && hasAny(settings, "pairwise", "mixed")) {
      pruning = "alldiff";
    } else if (hasAny(settings, "fc") && hasAny(settings, "boolean", "global")) {
      pruning = "dual";
    }
    StringJoiner name = new StringJoiner(":").add(pruning);
    for (String axis : List.of("consistency", "variable order", "value order")) {
      name.add(settings.wordOn(axis).orElseThrow());
    }
    return Optional.of(name.toString());
  }

  /** The symmetries that the words break, if the task has them. */
  static List<Symmetry> symmetries(Settings settings) {
    return switch (settings.word(Axis.SYMMETRY).orElse("no-sym")) {
      case "no-sym" -> List.of();
      case "mirror" -> List.of(Symmetry.MIRROR);
      default -> Symmetry.ALL.subList(1, Symmetry.ALL.size());
    };
  }

  private static boolean hasAny(Settings settings, String... words) {
    return settings.words().stream().anyMatch(List.of(words)::contains);
  }

  private static String formulation(Settings settings) {
    return settings.wordOn("formulation").orElse("alldiff");
  }
}
