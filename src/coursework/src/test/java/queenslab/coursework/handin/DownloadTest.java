package queenslab.coursework.handin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static queenslab.coursework.handin.Zips.zip;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.core.BadInputException;

/** Whose file is whose. Nothing is run. */
class DownloadTest {
  @TempDir private Path folder;
  private final Unpacker unpacker = new Unpacker();
  private Predicate<String> wanted = name -> false;

  @AfterEach
  void removeWhatWasUnpacked() {
    unpacker.close();
  }

  private Download read(byte[] zip) throws IOException {
    return Download.of(Files.write(folder.resolve("class.zip"), zip), null, wanted, unpacker);
  }

  private List<String> rows(Object... entries) throws IOException {
    return Zips.rows(read(zip(UTF_8, entries)));
  }

  /** The layout and the rows, or the layouts that a refusal offers. */
  private String outcome(Path source, Layout layout) {
    try {
      Download download = Download.of(source, layout, wanted, unpacker);
      return download.layout() + " " + String.join(", ", Zips.rows(download));
    } catch (BadInputException e) {
      return e.getMessage()
          .replaceFirst(".*Choose with", "refused")
          .replaceAll(" --layout| \\(.*?\\)|\\.$", "");
    }
  }

  /** Each entry is a name, with any text after an equals sign. */
  private Path make(String kind, String entries) throws IOException {
    List<String[]> files =
        Stream.of(entries.split(", ")).map(entry -> (entry + "=").split("=", -1)).toList();
    if (kind.equals("zip")) {
      Object[] pairs = files.stream().flatMap(file -> Stream.of(file[0], file[1])).toArray();
      return Files.write(folder.resolve("work.zip"), zip(UTF_8, pairs));
    }
    for (String[] file : files) {
      Path path = folder.resolve("work").resolve(file[0]);
      Files.createDirectories(path.getParent());
      Files.writeString(path, file[1]);
    }
    return folder.resolve("work");
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/downloads/cases.txt", delimiter = '|')
  void eachSampleGivesItsStudents(String file, Layout layout, String outcome) {
    assertThat(outcome(Path.of("src/test/resources/downloads", file), layout)).isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/downloads/rules.txt", delimiter = '|')
  void eachRuleGivesItsStudents(String kind, String entries, String outcome) throws IOException {
    wanted = "Lab-1.java"::equals;
    assertThat(outcome(make(kind, entries), null)).isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "PLAIN | class/a.py, class/b.py | plain a::a.py, b::b.py",
        "SINGLE | class/a.py, class/b.py | single work::a.py b.py",
        "CANVAS | a_1_8_q.py, a_1_9_r.py, b.py | canvas a:1:q.py r.py, b::b.py",
        "MOODLE | a.py, b.py | WORK: nothing in it is named as in Moodle's download"
      })
  void aChosenLayoutIsFollowed(Layout layout, String entries, String outcome) throws IOException {
    Path source = make("folder", entries);
    assertThat(outcome(source, layout)).isEqualTo(outcome.replace("WORK", "" + source));
  }

  @Test
  void whatIsNobodysIsListed() throws IOException {
    Path source = make("folder", ".git/HEAD, a.py, b/q.py, marks.csv, back/a.py/feedback.html");
    Download download = Download.of(source, null, wanted, unpacker);
    assertThat(download.summary())
        .isEqualTo(
            "Read as a file or a folder for each student, with 2 students. Taken to be no"
                + " student's work: .git, back and marks.csv.");
    assertThat(download.students())
        .extracting(Student::label)
        .containsExactly("" + source.resolve("a.py"), "" + source.resolve("b"));
  }

  @ParameterizedTest
  @CsvSource(
      value = {"CANVAS", "none"},
      nullValues = "none")
  void twoGroupsOfOneNameAreNotMerged(Layout layout) throws IOException {
    Path source = make("folder", "team_1_20_300_q.py, team_1_21_301_r.py, b_2_302_q.py");
    assertThat(outcome(source, layout))
        .contains("team_1_20_300_q.py and team_1_21_301_r.py may be");
  }

  @Test
  void oneFileIsOneHandIn() throws IOException {
    Path source = make("folder", "notes.md, ann_12_99_q.py");
    assertThat(outcome(source.resolve("notes.md"), null)).isEqualTo("single notes::notes.md");
    assertThat(outcome(source.resolve("ann_12_99_q.py"), null)).isEqualTo("canvas ann:12:q.py");
  }

  @Test
  void theNewestWorkIsTaken() throws IOException {
    Download canvas =
        read(zip(UTF_8, "a_12_99_q.py", "old", "a_12_100_q-1.py", "new", "b_13_7_q.py", ""));
    assertThat(canvas.students().get(0).folder().resolve("q.py")).hasContent("new");
    assertThat(
            rows(
                "S_t_a_attempt_2030-01-01_old.py", "",
                "S_t_a_attempt_2030-01-02_new.py", "",
                "S_t_a_attempt_2030-01-02.txt", "Name: Test A (t_a)\nAssignment: S",
                "S_tb_attempt_2030-01-02.txt", "Name: Test B (tb)"))
        .containsExactly(
            "Test A:t_a:new.py:Its last attempt, of 2030-01-02, was taken.", "Test B:tb");
  }

  @Test
  void aBadZipCostsOnlyItsOwnRow() throws IOException {
    byte[] good = zip(UTF_8, "q.py", "print(1)");
    byte[] deep = zip(UTF_8, "1.zip", zip(UTF_8, "2.zip", zip(UTF_8, "3.zip", good)));
    byte[] altered = good.clone();
    altered[new String(good, ISO_8859_1).indexOf("PK\1\2") + 16]++;
    byte[] large = zip(UTF_8, "zeros", new byte[101 << 20]);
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
                large))
        .satisfiesExactly(
            row -> assertThat(row).isEqualTo("a::q.py"),
            row -> assertThat(row).contains("b.zip: the zip is damaged"),
            row -> assertThat(row).contains("q.py: the zip is damaged", "checksum"),
            row -> assertThat(row).contains("more than 3 deep"),
            row -> assertThat(row).contains("more than 100 MB"));
    assertThatThrownBy(() -> read(new byte[9]))
        .hasMessageContaining("class.zip: the zip is damaged");
  }

  @Test
  void accentsSurviveWindowsAndAMac() throws IOException {
    assertThat(Zips.rows(read(zip(Charset.forName("IBM437"), "Tést/q.py", ""))))
        .containsExactly("Tést::q.py");
    assertThat(rows("Te\u0301st/q.py", "")).containsExactly("Tést::q.py");
  }

  @Test
  void aLinkOutOfAStudentsFolderIsNotFollowed() throws IOException {
    Path source = make("folder", "a/q.py, b/q.py");
    Files.createSymbolicLink(source.resolve("a/copied.py"), source.resolve("b/q.py"));
    assertThat(outcome(source, null)).startsWith("plain a::q.py:Left out copied.py: it is a link");
  }
}
