package queenslab.coursework.handin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.results.HandIn;
import queenslab.coursework.java.Compilation;

/** Whose file is whose, and which program is taken. Nothing is run. */
class DownloadTest {
  private static final String PRINTS = "print('queens')";

  @TempDir private Path folder;
  private final Unpacker unpacker = new Unpacker();

  @AfterEach
  void removeWhatWasUnpacked() {
    unpacker.close();
  }

  /** Names and contents in turn. */
  private static byte[] zip(Charset names, Object... entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      zip.setLevel(1);
      for (int at = 0; at < entries.length; at += 2) {
        zip.putNextEntry(new ZipEntry("" + entries[at]));
        zip.write(
            entries[at + 1] instanceof byte[] raw ? raw : ("" + entries[at + 1]).getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  private Download read(byte[] zip) throws IOException {
    return Download.of(Files.write(folder.resolve("class.zip"), zip), List.of(), unpacker);
  }

  private List<String> rows(Object... entries) throws IOException {
    return rows(read(zip(UTF_8, entries)));
  }

  private static List<String> rows(Download download) {
    return download.students().stream()
        .map(
            one -> {
              HandIn who = requireNonNull(one.handIn());
              return String.join(
                      " | ",
                      who.student(),
                      who.id(),
                      one.problem() + String.join(" ", one.sources().keySet()),
                      String.join(" ", who.remarks()))
                  .replaceAll(" +", " ")
                  .strip();
            })
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "Tést Ü_12_assignsubmission_file/%s # Tést Ü | 12 | main.py my_rules.py |",
        "Test A_12_assignsubmission_file_/%s # Test A | 12 | main.py my_rules.py |",
        "Participant_12_assignsubmission_file_%s # Participant | 12 | main.py my_rules.py |",
        "Course/Test A_12_assignsubmission_file/%s # Test A | 12 | main.py my_rules.py |",
        "atest_12_%2$d_%1$s # atest | 12 | main.py my_rules.py |",
        "atest_LATE_12_%2$d_%1$s # atest | 12 | main.py my_rules.py | It was handed in late.",
        "Sheet_1_ta1_attempt_2030-01-02-03-04-05_%s # ta1 | ta1 | main.py my_rules.py |",
        "class/test.a/deep/%s # test.a | | main.py my_rules.py |",
        "class\\a\\%s # a | | main.py my_rules.py |",
        "../../class/a/%s # a | | main.py my_rules.py |"
      })
  void aStudentsFilesArePutBackTogether(String layout, String row) throws IOException {
    assertThat(
            rows(
                layout.formatted("main.py", 1),
                "import my_rules\n" + PRINTS,
                layout.formatted("my_rules.py", 2),
                "",
                "__MACOSX/._main.py",
                ""))
        .containsExactly(row);
  }

  @Test
  void twoStudentsAreNeverTakenForOne() throws IOException {
    assertThat(
            rows(
                "Test A_1_assignsubmission_file/q.py",
                PRINTS,
                "Test A_2_assignsubmission_file/q.py",
                PRINTS))
        .hasSize(2);
    assertThat(rows("S_a_test_attempt_2030_q.py", PRINTS, "S_b_test_attempt_2030_q.py", PRINTS))
        .hasSize(2);
    assertThat(rows("sheet_2030_01_a.py", PRINTS, "sheet_2030_01_b.py", PRINTS)).hasSize(2);
  }

  @Test
  void theNewestWorkIsTaken() throws IOException {
    Download canvas =
        read(zip(UTF_8, "a_12_99_q.py", "print('old')", "a_12_100_q-1.py", "print('new')"));
    assertThat(canvas.students())
        .extracting(SourceFiles::sources)
        .containsExactly(Map.of("q.py", "print('new')"));
    assertThat(
            rows(
                "S_t_a_attempt_2030-01-01_old.py",
                PRINTS,
                "S_t_a_attempt_2030-01-02_new.py",
                PRINTS,
                "S_t_a_attempt_2030-01-02.txt",
                "Name: Test A (t_a)\nAssignment: S",
                "S_tb_attempt_2030-01-02.txt",
                "Name: Test B (tb)"))
        .containsExactly(
            "Test A | t_a | new.py | Its last attempt, of 2030-01-02, was taken.",
            "Test B | tb | it has nothing to run. It holds no files. |");
  }

  @Test
  void aLooseFileIsAStudentsUnlessAnotherNeedsIt() throws IOException {
    Download download =
        read(
            zip(
                UTF_8,
                "a.py",
                "import rules, b\n" + PRINTS,
                "a.pdf",
                "",
                "rules.py",
                "",
                "b.py",
                PRINTS,
                "c.pdf",
                "",
                "d/",
                "",
                "e.py",
                "def solve(n): pass",
                "marks.csv",
                ""));
    assertThat(rows(download))
        .containsExactly(
            "a | | a.py rules.py |",
            "b | | b.py |",
            "c | | it has nothing to run. It holds c.pdf. |",
            "d | | it has nothing to run. It holds no files. |",
            "e | | it has nothing to run. It holds e.py, with no `main` or nothing that prints. |");
    assertThat(download.leftOut()).containsExactly("marks.csv");
  }

  @Test
  void ofSeveralProgramsTheRowSaysWhichWasTaken() throws IOException {
    assertThat(
            rows(
                "a/go.py",
                "print('sudoku')",
                "a/test_queens.py",
                "import run\n" + PRINTS,
                "a/run.py",
                "import lib\nprint(1)",
                "a/lib.py",
                PRINTS,
                "b/main.c",
                "#include \"q.h\"\nint main() { count(8); }",
                "b/q.c",
                "",
                "b/other.c",
                "void f() {}",
                "b/search.c",
                "int count(int n) {}"))
        .containsExactly(
            "a | | lib.py run.py | Of go.py, lib.py, run.py and test_queens.py, run.py was taken.",
            "b | | main.c q.c search.c |");
  }

  @Test
  void aProjectIsOneSubmissionUnderItsFoldersName() throws IOException {
    Path project = folder.resolve("my-queens");
    Files.writeString(
        Files.createDirectories(project.resolve("src/main/java")).resolve("Queens.java"), "");
    Files.writeString(project.resolve("pom.xml"), "");
    Download download = Download.of(project, List.of(), unpacker);
    assertThat(rows(download)).containsExactly("my-queens | | Queens.java |");
    assertThat(download.students().get(0).name()).isEqualTo("" + project);
  }

  @Test
  void aBadZipCostsOnlyItsOwnRow() throws IOException {
    byte[] good = zip(UTF_8, "q.py", PRINTS);
    byte[] deep = zip(UTF_8, "1.zip", zip(UTF_8, "2.zip", zip(UTF_8, "3.zip", good)));
    byte[] altered = good.clone();
    altered[new String(good, ISO_8859_1).indexOf("PK\1\2") + 16]++;
    assertThat(
            rows(
                "a.zip",
                good,
                "b.zip",
                Arrays.copyOf(good, 40),
                "c.zip",
                altered,
                "d.zip",
                deep,
                "e.zip",
                zip(UTF_8, "zeros", new byte[101 << 20])))
        .satisfiesExactly(
            row -> assertThat(row).isEqualTo("a | | q.py |"),
            row -> assertThat(row).contains("b.zip: the zip is damaged"),
            row -> assertThat(row).contains("q.py: the zip is damaged", "checksum"),
            row -> assertThat(row).contains("more than 3 deep"),
            row -> assertThat(row).contains("more than 100 MB"));
    assertThatThrownBy(() -> read(new byte[9]))
        .hasMessageContaining("class.zip: the zip is damaged");
  }

  @Test
  void accentsSurviveWindowsAndAMac() throws IOException {
    assertThat(rows(read(zip(Charset.forName("IBM437"), "Tést.py", PRINTS))))
        .containsExactly("Tést | | Tést.py |");
    assertThat(rows("Te\u0301st.py", PRINTS)).containsExactly("Tést | | Tést.py |");
  }

  @Test
  void aLinkOutOfAStudentsFolderIsNotFollowed() throws IOException {
    Path own = Files.createDirectories(folder.resolve("class/a"));
    Files.writeString(own.resolve("q.py"), PRINTS);
    Files.createSymbolicLink(
        own.resolve("data.txt"), Files.writeString(folder.resolve("secret"), ""));
    SourceFiles read = Download.of(folder.resolve("class"), List.of(), unpacker).students().get(0);
    assertThat(requireNonNull(read.handIn()).files()).containsOnlyKeys("q.py");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "System.out.println(java.util.List.of(1).stream().map(x -> \"\" + x).toList()); # true",
        "new Thread().start(); # false",
        "Runnable r = new java.io.File(\"x\")::delete; # false",
        "System.setProperty(\"a\", \"b\"); # false",
        "java.util.Locale.setDefault(null); # false",
        "new java.util.Timer(); # false",
        "getClass().getDeclaredFields(); # false"
      })
  void onlyJavaThatJustComputesMayShareAJvm(String statement, boolean shares) {
    Compilation compiled =
        Compilation.of(Map.of("A.java", "class A { void f() { " + statement + " } }"));
    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.onlyComputes()).isEqualTo(shares);
  }
}
