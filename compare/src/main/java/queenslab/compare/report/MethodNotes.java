package queenslab.compare.report;

import java.util.ArrayList;
import java.util.List;
import queenslab.compare.results.RunOptions;
import queenslab.core.Objective;
import queenslab.core.internal.engine.SearchContext;

/** A short account of how the figures were got, with the terms that this report uses. */
record MethodNotes(Report report) {
  List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    if (report.cells().stream().anyMatch(cell -> cell.answer().timing() != null)) {
      sentences.add(timing());
    }
    define(
        sentences,
        SearchContext.NODES,
        "A node is the root of the search tree, or a branch that was taken.");
    define(
        sentences,
        SearchContext.FAILURES,
        "A failure is a node that is a dead end. Fewer failures mean a smaller search, but not"
            + " always less time.");
    define(
        sentences,
        SearchContext.CONFLICTS,
        "A conflict is a dead end from which a SAT solver learns a clause. Conflicts do not compare"
            + " with failures.");
    define(
        sentences,
        SearchContext.CHECKS,
        "A check is one test of whether two queens attack each other.");
    define(
        sentences,
        SearchContext.BACKTRACKS,
        "A backtrack is a retreat from a row that has run out of values.");
    Objective objective = report.experiment().objective();
    if (objective != null) {
      sentences.add(
          switch (objective.measure()) {
            case DISTANCE ->
                "A board's distance is the sum of |column − row| over its queens: how far they"
                    + " stand from the main diagonal.";
            case STEPS ->
                "A board's steps are the sum of the gaps between the columns of the queens in"
                    + " neighbouring rows.";
            case WEIGHTS -> "A board's value is the sum of the weights of its queens' squares.";
          });
    }
    sentences.add(
        "A wrong answer is never ranked, and a contender that is wrong anywhere wins nowhere.");
    return sentences;
  }

  private String timing() {
    boolean once = report.rows().stream().map(report::options).allMatch(RunOptions::solvesOnce);
    return "The first run on each puzzle, the cold run, is checked. "
        + (once
            ? "It is also the one sample. Only a contender's first quick puzzle is repeated, as a"
                + " warm-up in which Java compiles its code."
            : "A quick contender then has a warm-up, in which it runs untimed while Java compiles"
                + " its code. After that the contenders take turns, and a table gives the median"
                + " of those samples. A slow one's cold run counts as a sample.");
  }

  private void define(List<String> sentences, String counter, String definition) {
    if (report.cells().stream().anyMatch(cell -> cell.answer().counters().containsKey(counter))) {
      sentences.add(definition);
    }
  }
}
