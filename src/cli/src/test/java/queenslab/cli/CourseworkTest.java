package queenslab.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.cli.Run.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Users' models and programs, and exports run by the real solvers. */
class CourseworkTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"choco", "cpsat", "ortools-cp:dual"})
  void aShownListingPassesAsItIs(String contender) throws IOException {
    Path model =
        Files.writeString(folder.resolve("MyQueens.java"), Run.queens("show " + contender).out());
    Compared compared = Compared.of("-n 5", model + ":input-order:no-sym,mirror", folder);
    assertThat(compared.column("solutions")).containsExactly("10", "10");
    assertThat(compared.run().exit()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "choco:alldiff",
        "choco:pairwise",
        "choco:mixed",
        "choco:dual",
        "choco:boolean",
        "cpsat:alldiff",
        "ortools-cp:alldiff",
        "ortools-cp:dual"
      })
  void aCopyOfAListingSearchesAsTheOriginalDoes(String contender) throws IOException {
    Path model =
        Files.writeString(folder.resolve("Copy.java"), Run.queens("show " + contender).out());
    List<String> countsAndCounters =
        compare(contender + " -n 8 --goal count --format csv --model", model)
            .out()
            .lines()
            .skip(1)
            .map(line -> line.split(",", -1))
            .map(field -> String.join(" ", field[5], field[6], field[7], field[9]))
            .toList();
    assertThat(countsAndCounters).hasSize(2).containsOnly(countsAndCounters.get(0));
    assertThat(countsAndCounters.get(0)).startsWith("92 ");
  }

  @Test
  void aSpareSetVariableIsSearchedToo() throws IOException {
    String source =
        Run.queens("show choco")
            .out()
            .replace("return queen;", "model.setVar(new int[0], new int[] {1, 2}); return queen;");
    assertThat(
            compare("-n 5 --model", Files.writeString(folder.resolve("Sets.java"), source)).prose())
        .contains("each board is counted 4 times");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "OneDiagonal.java | n = 4 | nothing keeps row - column different",
        "LosesTheMiddle.java | n = 5 | first queen is in the middle column",
        "SpareVariable.java | n = 4 | each board is counted 2 times: spare variables",
        "HalfTheBoard.java | n = 4 | symmetry breaking loses boards"
      })
  void wrongModelsGetTheRightDiagnosis(String file, String smallest, String cause) {
    for (String goal : List.of("boards", "count")) {
      Run run = compare("-n 4..7 --goal " + goal + " --model", Needs.example("models/" + file));
      assertThat(run.prose()).contains("fails on " + smallest, cause, " board: ");
      assertThat(run.exit()).isEqualTo(1);
    }
  }

  @Test
  void aFolderIsComparedPastCompileErrorsAndCrashes() throws IOException {
    String listing = Run.queens("show choco").out();
    Files.writeString(folder.resolve("A.java"), listing.replace("return queen;", "return quean;"));
    Files.writeString(folder.resolve("B.java"), listing.replace("row < n", "row <= n"));
    Files.writeString(folder.resolve("C.java"), listing.replace("final class", "public class"));
    assertThat(compare("-n 4 --model", folder).prose())
        .contains(
            "A.java: bad-input",
            "error: cannot find symbol return quean;",
            "B.java crashed",
            "ArrayIndexOutOfBounds",
            "build(B.java:",
            "C.java 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count.py | 0 | no board of its own was checked", "boards.py {n} | 0 | Verdict: agree",
        "same_list.py | 1 | one board is repeated",
            "unique_only.py | 1 | unique boards are counted in place of all"
      })
  void programsAreChecked(String program, int exit, String text) {
    Run run =
        compare(
            "-n 2,5,6 --command",
            Needs.program("python3") + " '" + Needs.example("programs") + "'/" + program);
    assertThat(run.prose()).contains(text, "whole-process");
    assertThat(run.exit()).isEqualTo(exit);
  }

  @Test
  void aHangIsCutOffWithItsChildren() throws Exception {
    Path pid = folder.resolve("pid");
    assertThat(
            compare(
                    "-n 5 --time-limit 500ms --command",
                    Needs.program("sh") + " -c 'sleep 600 & echo $! > " + pid + "; wait'")
                .exit())
        .isEqualTo(3);
    long child = Long.parseLong(Files.readString(pid).strip());
    Run.await(
        "the child is gone",
        () -> ProcessHandle.of(child).flatMap(process -> process.info().command()).isEmpty());
  }

  @Test
  void miniZincEntersAsACommand() {
    assertThat(
            compare(
                    "-n 3,6 --command",
                    Needs.program("minizinc")
                        + " --solver gecode -a -D n={n} '"
                        + Needs.example("programs/queens.mzn")
                        + "'")
                .prose())
        .contains("Verdict: agree", "queens.mzn'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "6",
        "3",
        "8 --queen b4 --queen d5",
        "7 --queen 1,2 --block 3,1",
        "5 --queen a1 --queen b2"
      })
  void exportsHaveTheSameBoards(String puzzle) throws Exception {
    int count = Integer.parseInt(Run.queens("count " + puzzle).out().strip());
    Path model =
        Files.writeString(
            folder.resolve("q.mzn"), Run.queens("export --format minizinc " + puzzle).out());
    String boards = Run.program(Needs.program("minizinc"), "--solver", "gecode", "-a", model).out();
    assertThat(Run.withInput(boards, "check - --complete -n " + puzzle).out())
        .contains(count + " valid, 0 invalid, 0 repeated", "none is missing");

    // Each model that CaDiCaL finds is forbidden in turn, until there is none.
    String cnf = Run.queens("export --format dimacs " + puzzle).out();
    for (int found = 0; found <= count; found++) {
      Run solved =
          Run.program(
              Needs.program("cadical"),
              found == 0 ? "--strict" : "-f",
              "-q",
              Files.writeString(folder.resolve("q.cnf"), cnf));
      assertThat(solved.exit()).isEqualTo(found < count ? 10 : 20);
      cnf +=
          Stream.of(solved.out().split("\\s+"))
                  .filter(word -> word.matches("[1-9]\\d*"))
                  .map(word -> "-" + word + " ")
                  .collect(joining())
              + "0\n";
    }
  }
}
