package queenslab.core.internal.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;

/** What the tree-searching CP engines have in common, whatever their library. */
public final class SolverRules {
  /** The failures in the shortest run between Luby restarts. */
  public static final int RESTART_UNIT = 32;

  private static final int LARGEST_QUADRATIC_MODEL = 200;

  private SolverRules() {}

  /** Consistency words choose a propagator for allDifferent, which two formulations don't use. */
  public static Optional<String> objection(Settings settings) {
    boolean noAllDifferent = settings.has("pairwise") || settings.has("boolean");
    return noAllDifferent && !settings.has("fc")
        ? Optional.of(
            "the "
                + settings.word(Axis.FORMULATION)
                + " model has no allDifferent for '"
                + settings.word(Axis.CONSISTENCY)
                + "' to strengthen")
        : Optional.empty();
  }

  public static Optional<String> objection(Settings settings, Task task) {
    return settings.has("luby") && task.goal() != Goal.FIRST
        ? Optional.of(
            "restarts find boards again and would corrupt a count, so 'luby' is for the goal first"
                + " only")
        : Optional.empty();
  }

  public static Capacity capacity(Settings settings, int allDifferentRows) {
    return settings.has("alldiff")
        ? Capacity.ofFreeRows(allDifferentRows)
        : Capacity.ofRows(LARGEST_QUADRATIC_MODEL);
  }

  /** Whether the givens close most squares, so that columns run short as soon as rows do. */
  public static boolean isTight(OpenSquares squares) {
    int n = squares.size();
    return !squares.isEmptyBoard()
        && n <= LARGEST_QUADRATIC_MODEL
        && 2 * IntStream.range(0, n).map(row -> squares.columns(row).length).sum() < n * n;
  }

  /** The file that holds the chosen formulation. */
  public static List<String> listing(Settings settings) {
    return List.of(
        switch (settings.word(Axis.FORMULATION)) {
          case "pairwise" -> "PairwiseModel.java";
          case "mixed" -> "MixedModel.java";
          case "dual" -> "DualModel.java";
          case "boolean" -> "BooleanModel.java";
          default -> "AllDifferentModel.java";
        });
  }

  /**
   * Names the tree by what propagation achieves and how the search branches. Forward checking on
   * allDifferent prunes just what the disequalities prune. Channelling to a second viewpoint also
   * fills a column that has one square left, and so do the Boolean model's column sums.
   */
  public static Optional<String> tree(Settings settings) {
    boolean repeatable =
        Stream.of("stock", "tuned", "dom-wdeg", "random", "scarce", "luby", "lcg", "mirror", "lex")
                .noneMatch(settings::has)
            && (!settings.offers(Axis.THREADS) || settings.number(Axis.THREADS) == 1);
    String formulation =
        settings.offers(Axis.FORMULATION) ? settings.word(Axis.FORMULATION) : "alldiff";
    if (settings.has("fc")) {
      formulation =
          formulation.equals("dual") || formulation.equals("boolean") ? "dual" : "alldiff";
    }
    String name =
        String.join(
            ":",
            formulation,
            settings.word(Axis.CONSISTENCY),
            settings.word(Axis.VARIABLE_ORDER),
            settings.word(Axis.VALUE_ORDER));
    return repeatable ? Optional.of(name) : Optional.empty();
  }
}
