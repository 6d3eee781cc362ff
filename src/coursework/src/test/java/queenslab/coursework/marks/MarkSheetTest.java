package queenslab.coursework.marks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import queenslab.compare.report.document.HtmlRenderer;
import queenslab.compare.report.document.TextRenderer;
import queenslab.compare.results.Cause;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Witness;
import queenslab.core.Goal;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.handin.Student;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/** Scores, and the words for the marker and for the student, from made-up checks. */
class MarkSheetTest {
  private static final Exercise EXERCISE =
      Exercise.firstLook(List.of(4, 5, 6, 7), Goal.BOARDS, Duration.ofSeconds(10), false);

  @TempDir private Path folder;

  private static Mark mark(String name, Check... checks) {
    Student student = new Student(name, "", name, name, Path.of(""), List.of(), "");
    return new Mark(
        student, List.of(new ExerciseMark(EXERCISE, List.of(checks), Work.Facts.of(List.of()))));
  }

  private static Check check(int n, Result result, String problem) {
    return Check.pending("n = " + n, n).with(result, problem);
  }

  private static Check wrong(int n, Cause.Kind cause) {
    Witness witness =
        new Witness(
            0, 0, "Missing board: 2 4 1 3", List.of(), new Cause(cause, "a slip"), List.of());
    return Check.pending("n = " + n, n)
        .wrong(new Finding(Finding.Kind.TOO_FEW, List.of("1 board")), witness);
  }

  private static String page(Mark mark) {
    return TextRenderer.render(Feedback.page(mark), false).replaceAll("\\s+", " ");
  }

  private static String sheet(Mark mark) {
    return TextRenderer.render(new MarkSheet(List.of(mark), false).document(), false)
        .replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @EnumSource(Trouble.Kind.class)
  void onlyTheStudentsOwnFaultScoresZero(Trouble.Kind kind) {
    Mark mark = mark("a", Check.pending("n = 4", 4).with(new Trouble(kind, "it failed"), EXERCISE));
    boolean own =
        kind.name()
            .matches(
                "NO_SOURCE|DOES_NOT_COMPILE|OTHER_SIZE|BAD_OUTPUT|CRASHED|OUT_OF.*|TOO_MANY.*");
    assertThat(mark.score()).isEqualTo(own ? OptionalDouble.of(0) : OptionalDouble.empty());
    assertThat(page(mark)).doesNotContain("--", "queens=", ":up-to");
    assertThat(sheet(mark)).doesNotContain("--answer", "--heap", "queens=");
  }

  @ParameterizedTest
  @EnumSource(Trouble.Kind.class)
  void underAnAssignmentOnlyTheMarkersMachineWithholdsAScore(Trouble.Kind kind) {
    assertThat(Result.of(kind, true).standing() == Result.Standing.NOT_JUDGED)
        .isEqualTo(kind.name().matches("MISSING|CANNOT_START"));
  }

  @Test
  void aPageGivesTheScoreAndEveryDifferentFailure() {
    Mark mark =
        mark(
            "a",
            check(4, Result.RIGHT, ""),
            wrong(5, Cause.Kind.SOMETIMES),
            wrong(6, Cause.Kind.SOMETIMES),
            check(7, Result.TIMEOUT, "it ran for 10 s"));
    assertThat(page(mark))
        .contains(
            "Result: WRONG",
            "25%: it was right on 1 of 4 sizes",
            "On n = 5 (and on n = 6), it finds 1 board",
            "On n = 7, it ran for 10 s")
        .containsOnlyOnce("Missing board");
  }

  @ParameterizedTest
  @CsvSource({"STOPS_EARLY, --goal first", "LOSES_IMAGES, --assignment"})
  void adviceNamesOnlyWhatItsReaderCanDo(Cause.Kind cause, String option) {
    Mark mark = mark("a", wrong(4, cause));
    assertThat(sheet(mark)).contains(option).doesNotContain("up-to-symmetry");
    assertThat(page(mark))
        .contains("The task asks for every board")
        .doesNotContain("--", "up-to-symmetry");
  }

  @Test
  void everyResultThatIsNotRightStandsOutAndIsInTheManual() throws IOException {
    String manual = Files.readString(Path.of("../../docs/marking.md"));
    for (Result result : Result.values()) {
      String html =
          HtmlRenderer.render(
              new MarkSheet(List.of(mark("a", check(4, result, "it failed"))), true).document());
      assertThat(html.contains(" wrong\" data-order"))
          .as("" + result)
          .isEqualTo(result != Result.RIGHT);
      assertThat(manual).containsPattern("(?m)^\\| [^|]*`" + result + "`");
    }
  }

  @Test
  void aFeedbackFolderKeepsNoPageOfAnEarlierClass() {
    for (String name : List.of("earlier", "later")) {
      Feedback.write(new MarkSheet(List.of(mark(name, check(4, Result.RIGHT, ""))), true), folder);
    }
    assertThat(folder.toFile().list()).containsExactly("later");
  }
}
