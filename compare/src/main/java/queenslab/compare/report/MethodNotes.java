package queenslab.compare.report;

import java.util.ArrayList;
import java.util.List;
import queenslab.compare.results.RunOptions;
import queenslab.core.Objective;

/** A short account of how the figures were got. Each table's legend defines its own terms. */
record MethodNotes(Report report) {
  List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    if (report.measures(Metric.TIME)) {
      boolean once = report.rows().stream().map(report::options).allMatch(RunOptions::solvesOnce);
      sentences.add(
          "The first run on each puzzle, the cold run, is checked. "
              + (once
                  ? "It is also the one sample, except on a contender's first quick puzzle. That is"
                      + " repeated in a warm-up, while Java compiles its code, and the table"
                      + " gives the time of a warm run."
                  : "A quick contender then has a warm-up, in which it runs untimed while Java"
                      + " compiles its code. After that the contenders take turns, and a table"
                      + " gives the median of those samples. A slow one's cold run counts as a"
                      + " sample."));
    }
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
}
