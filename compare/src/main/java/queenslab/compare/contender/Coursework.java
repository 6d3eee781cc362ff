package queenslab.compare.contender;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import queenslab.compare.check.Verdict;
import queenslab.compare.check.WrongAnswer;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.core.Goal;

/**
 * People's own work. A comparison knows nothing of Java, MiniZinc or programs but what it asks
 * here. The implementation is found through {@link ServiceLoader}, so that workers find it too.
 */
public interface Coursework {
  static Coursework installed() {
    return ServiceLoader.load(Coursework.class, Coursework.class.getClassLoader())
        .findFirst()
        .orElseThrow();
  }

  /** A submission's compiled classes, if it has any, so that a worker need not start a compiler. */
  Map<String, byte[]> classes(NamedContender submission);

  /** Whether a hand-in can leave nothing in a JVM that would touch the next one to run there. */
  boolean leavesNoTrace(NamedContender handIn);

  /** Makes a submission ready to run, which may run some of its code. */
  Submission open(NamedContender submission, Map<String, byte[]> classes, Goal goal);

  /** The causes that fit a wrong answer to one puzzle, the most telling first. */
  List<String> causes(WrongAnswer wrong);

  /** The one cause that fits all of a contender's answers, if there is one. */
  Optional<String> likelyCause(Results results, Verdict verdict, int contender);

  /** A mark for each contender, in their order. */
  List<Mark> marks(Results results);

  /**
   * A row of the table of marks. A text that does not apply is empty.
   *
   * @param right on how many puzzles it was right, which {@code rightOn} puts in words
   * @param cause the likely cause in a few words
   */
  record Mark(
      int contender,
      String result,
      int right,
      String rightOn,
      String failsOn,
      String search,
      String cause) {}
}
