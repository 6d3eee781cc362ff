package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The queens of a MiniZinc model are chosen by evidence. */
class MiniZincModelsTest {
  @TempDir private Path folder;

  @BeforeEach
  void needsMiniZinc() {
    Needs.program("minizinc");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "int: n = 5; # # ^0 ",
        "int: n; # :: restart_constant(1) # ^0 .*restarts were left out"
      })
  void aFlatBoardIsReadAndRestartsAreLeftOut(String size, String annotation, String mark)
      throws IOException {
    String model =
        """
        %s array[0..n * n - 1] of var 0..1: b;
        constraint sum(b) = n /\\ forall(i, j in 0..n * n - 1 where i < j)(
          let { int: down = j div n - i div n; int: across = abs(j mod n - i mod n) } in
          down * across = 0 \\/ down = across -> b[i] + b[j] <= 1);
        solve %s satisfy
        """
            .formatted(size, annotation == null ? "" : annotation);
    Path file = Files.writeString(folder.resolve("flat.mzn"), model);
    assertThat(compare("-n 5 --time-limit 10s", file).text()).containsPattern(mark);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "int: n; # = 1 # satisfy # Verdict: agree",
        "int: n = 5; # = 1 # satisfy # is written for n = 5",
        "int: n; # <= 1 # satisfy # row 1 has no queen",
        "int: n; # <= 1 # maximize sum(b) # it has an objective",
        "int: n; int: k; # = 1 # satisfy # needs data for n and k",
        "int n; # = 1 # satisfy # syntax error"
      })
  void aMiniZincMatrixIsReadAsData(String data, String perRow, String solve, String mark)
      throws IOException {
    String model =
        """
        %s array[1..n, 1..n] of var 0..1: b;
        constraint forall(r in 1..n)(sum(b[r, ..]) %s /\\ sum(b[.., r]) <= 1);
        constraint forall(k in -n..2 * n)(sum(r, c in 1..n where r + c = k)(b[r, c]) <= 1
                                      /\\ sum(r, c in 1..n where r - c = k)(b[r, c]) <= 1);
        solve %s;
        output ["done"];
        """;
    assertThat(
            compare(
                    "-n 3..4",
                    Files.writeString(
                        folder.resolve("m.mzn"), model.formatted(data, perRow, solve)))
                .text())
        .contains(mark);
  }

  @Test
  void miniZincGivesItsCountersAndNeverTakesUnknownForNone() {
    Path model = Path.of("src/test/resources/models/rows-and-columns.mzn");
    Compared marked = compare("-n 4", model + ":gecode");
    assertThat(marked.column("failures")).containsExactly("6");
    assertThat(marked.column("nodes")).containsExactly("15");
    assertThat(compare("-n 40 --goal first --time-limit 100ms", model).column("status"))
        .containsExactly("timeout");
  }

  @Test
  void aWordThatNamesNoSolverIsRefusedWithThoseThatAreTaken() {
    assertThat(compare("-n 4", "src/test/resources/models/rows-and-columns.mzn:first-fail").text())
        .startsWith("2 ")
        .contains(
            "takes queens=NAME, up-to-symmetry and one solver (", "gecode", "not 'first-fail'");
  }

  private Compared compare(String options, Object model) {
    return Compared.of(options, model, folder);
  }
}
