package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.coursework.minizinc.MiniZincModel;
import queenslab.coursework.program.Place;
import queenslab.coursework.work.ModelWords;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/** A model is not blamed for what the machine lacks, or for the way in which it is measured. */
class MiniZincSolversTest {
  private static final String MODEL =
      """
      int: n;
      array[1..n] of var 1..n: q;
      constraint forall(i, j in 1..n where i < j)(
        q[i] != q[j] /\\ q[i] + i != q[j] + j /\\ q[i] - i != q[j] - j);
      solve satisfy;
      """;

  @TempDir private Path folder;

  private Work open(String text, String words) throws IOException {
    Needs.program("minizinc");
    Files.writeString(folder.resolve("queens.mzn"), text);
    return new MiniZincModel(Place.in(folder), "queens.mzn", ModelWords.of(words));
  }

  @Test
  void aSolverThatIsNotInstalledIsNoFaultOfTheModel() {
    Needs.program("minizinc");
    assertThatThrownBy(() -> open(MODEL, ":absent"))
        .isInstanceOfSatisfying(
            Trouble.class, trouble -> assertThat(trouble.kind()).isEqualTo(Trouble.Kind.MISSING));
  }

  @Test
  void norIsTheLibraryOfSuchASolver() {
    Needs.program("minizinc");
    assertThatThrownBy(() -> open("include \"absent.mzn\";\n" + MODEL, ""))
        .hasMessageStartingWith("it needs `absent.mzn`");
  }

  @Test
  void aModelMayIncludeItsSolversOwnLibrary() throws IOException {
    Work work = open("include \"gecode.mzn\";\n" + MODEL, ":gecode");
    Outcome outcome = work.search(Task.of(Puzzle.of(6), Goal.BOARDS), Limits.NONE, board -> {});
    assertThat(outcome.count()).hasValue(4);
    assertThat(outcome.counters()).containsEntry("constraints", 45L);
  }
}
