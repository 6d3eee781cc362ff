package queenslab.coursework.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.coursework.java.Compilation;
import queenslab.coursework.work.Trouble;

class SourceFolderTest {
  @TempDir private Path folder;

  private SourceFolder of(String... namesAndTexts) throws IOException {
    for (int at = 0; at < namesAndTexts.length; at += 2) {
      FileUtils.writeStringToFile(
          folder.resolve(namesAndTexts[at]).toFile(), namesAndTexts[at + 1], UTF_8);
    }
    return SourceFolder.of(folder);
  }

  @Test
  void testsAndOtherExercisesArePassedOverAndHelpersComeLast() throws IOException {
    SourceFolder files =
        of(
            "test_queens.py",
            "print('queens')",
            "sudoku.py",
            "print(9)",
            "queens.py",
            "print(8)",
            "run.py",
            "import queens\nprint()");
    assertThat(files.candidates()).containsExactly("run.py", "queens.py");
    assertThat(files.program("run.py").files()).containsExactly("run.py", "queens.py");
  }

  @Test
  void cIsLinkedWithTheFilesThatDefineWhatItCalls() throws IOException {
    SourceFolder files =
        of(
            "main.c",
            "int safe(int);\nint main() { return safe(1); }",
            "rules.c",
            "int safe(int x) { return x; }",
            "sort.c",
            "void sort() { }");
    assertThat(files.program("main.c").sources()).containsOnlyKeys("main.c", "rules.c");
  }

  @Test
  void javaClassesOfOneNameInTwoPackagesAreBothCompiled() throws IOException {
    SourceFolder files =
        of(
            "a/Main.java",
            "package a; class Main { Row one; b.Row other; }",
            "a/Row.java",
            "package a; class Row {}",
            "b/Row.java",
            "package b; public class Row {}",
            "old/Row.java",
            "package a; class Row {}");
    assertThat(Compilation.of(files.program("a/Main.java").sources()).errors()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"report.pdf, NO_SOURCE", "queens.pl, UNUSABLE"})
  void onlyDocumentsShowThatThereIsNoSource(String file, Trouble.Kind kind) throws IOException {
    assertThat(catchThrowableOfType(Trouble.class, of(file, "")::candidates).kind())
        .isEqualTo(kind);
  }
}
