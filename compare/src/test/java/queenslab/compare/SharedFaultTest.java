package queenslab.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/** A fault in the code that all engines share makes them agree, and the reference must not. */
class SharedFaultTest {
  private static final Path SHARED = Path.of("../src/core/src/main/java/queenslab/core/internal");

  /** Runs among the faulty classes. */
  public static final class NauckPuzzle implements Supplier<String> {
    @Override
    public String get() {
      Puzzle puzzle = Puzzle.of(8).withQueens(new Square(4, 1), new Square(3, 3));
      return Experiments.text(
          Experiments.run(
              Experiments.IN_PROCESS.untimed(),
              Goal.BOARDS,
              List.of(puzzle),
              "backtrack",
              "propagate"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "board/PlacedQueens # !puzzle.isBlocked(row, column) # (row != 1 || column != 0)",
        "engine/SearchProgress # stop == StopReason.BOARD_LIMIT # found == 1"
      })
  void aFaultInTheSharedCodeIsCaught(String file, String right, String wrong, @TempDir Path folder)
      throws Exception {
    String source = Files.readString(SHARED.resolve(file + ".java"));
    assertThat(source).contains(right);
    Path faulty = folder.resolve(Path.of(file + ".java").getFileName());
    Files.writeString(faulty, source.replace(right, wrong));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", "" + folder, "" + faulty))
        .isZero();
    List<URL> classPath = new ArrayList<>();
    for (String entry :
        (folder + File.pathSeparator + System.getProperty("java.class.path"))
            .split(File.pathSeparator)) {
      classPath.add(Path.of(entry).toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Supplier<?> comparison =
          (Supplier<?>)
              loader.loadClass(NauckPuzzle.class.getName()).getConstructor().newInstance();
      assertThat((String) comparison.get())
          .contains(
              "Verdict: disagree",
              "backtrack fails on n = 8: it finds 1 board, but the backtracker says 2",
              "propagate fails",
              "Missing board");
    }
  }
}
