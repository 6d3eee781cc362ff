package queenslab.coursework.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.coursework.handin.Layout;

class GradebookTest {
  private static final String MOODLE =
      """
      Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade),Feedback comments
      Participant 31,Student A,Submitted,%s,20.00,-,"Good, so far\r
      =1+1"
      Participant 3,Student A,Submitted,%s,20.00,-,
      Participant 32,Student Ü,Submitted,5.00,20.00,-,
      Participant 33,Student C,No submission,,20.00,-,
      """;

  private static final String CANVAS =
      """
      Student,ID,SIS Login ID,Section,Lab 1 (811),Lab 3 (812),Final Score
      "",,,,Manual Posting,,
      "    Points Possible",,,,5.00,20.00,(read only)
      "A, Student",31,007,One,4.00,%s,80.00
      "A, Student",3,008,One,EX,%s,
      "Ü, Student",32,009,One,,5.00,
      "C, Student",33,010,One,,,
      """;

  private static final List<Grade> GRADES =
      List.of(
          grade("Student A", "31", 2.0 / 3),
          grade("Student A", "3", 0),
          new Grade("Student Ü", "32", OptionalDouble.empty()),
          grade("Student D", "34", 1));

  @TempDir private Path folder;

  private static Grade grade(String name, String id, double score) {
    return new Grade(name, id, OptionalDouble.of(score));
  }

  private Gradebook open(String text, String column) throws IOException {
    return new Gradebook(Files.writeString(folder.resolve("export.csv"), text), column);
  }

  @ParameterizedTest
  @CsvSource({"MOODLE,", "CANVAS,Lab 3", "CANVAS,Lab 3 (812)"})
  void onlyTheJudgedStudentsCellsChange(Layout system, String column) throws IOException {
    String text = system == Layout.MOODLE ? MOODLE : CANVAS;
    Gradebook gradebook = open("\uFEFF" + text.formatted("", "1.00"), column);
    gradebook.requireFits(system, GRADES);
    assertThat(gradebook.filled(GRADES)).isEqualTo(text.formatted("13.33", "0.00"));
    assertThat(gradebook.unmatched(GRADES))
        .satisfiesExactly(
            line ->
                assertThat(line).startsWith("Only in the download").endsWith(": Student D (34)."),
            line -> assertThat(line).matches("Only in the gradebook[^;]* \\(33\\)\\."));
  }

  @Test
  void aWorksheetInAnotherLanguageGivesAGroupsGradeToItsMembers() throws IOException {
    String text =
        """
        ID;Name;Status;Gruppe;Bewertung;Bestwertung
        Teilnehmer/in1;A;;Team_1;;7,50
        Teilnehmer/in2;B;;Team_1;;7,50
        Teilnehmer/in3;C;;Team 2;;7,50
        """;
    assertThat(open(text, "Bewertung").filled(List.of(grade("Team 1", "3", 1))).lines().skip(1))
        .containsExactly(
            "Teilnehmer/in1,A,,Team_1,7.50,\"7,50\"",
            "Teilnehmer/in2,B,,Team_1,7.50,\"7,50\"",
            "Teilnehmer/in3,C,,Team 2,,\"7,50\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "MOODLE | Maximum grade | Scale | | in points",
        "MOODLE | Last modified (grade) | Date | | Last modified (grade)",
        "MOODLE | ,Grade, | ,Note, | | --grade-column",
        "MOODLE | Participant 33 | Participant 3 | | the id 3 comes again in row 5",
        "MOODLE | Participant 33 | Total | | row 5 needs an id",
        "MOODLE | Student C | C, Student | | as many cells",
        "MOODLE | 20.00 | \"1,000\" | | must be a number above 0",
        "MOODLE | Student C | \"Student C | | not CSV",
        "MOODLE | Participant 3 | Participant 9 | | none of its ids",
        "CANVAS | One | One | | 'Lab 1 (811)' or 'Lab 3 (812)'",
        "CANVAS | One | One | Final Score | must name one of",
        "CANVAS | Points Possible | Points | Lab 3 | Points Possible",
        "CANVAS | 20.00 | 0.00 | Lab 3 | above 0",
        "CANVAS | One | One | Lab 3 | the layout of the submissions is moodle"
      },
      quoteCharacter = '`')
  void whatCouldNotBeFilledOrImportedIsRefusedBeforehand(
      Layout system, String from, String to, String column, String cause) {
    String text = (system == Layout.MOODLE ? MOODLE : CANVAS).formatted("", "").replace(from, to);
    assertThatThrownBy(() -> open(text, column).requireFits(Layout.MOODLE, GRADES))
        .hasMessageContaining(cause);
  }
}
