package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Word;

/** What the engines' words mean, in the manual, in `list` and in errors. */
class WordsTest {
  static List<String> engines() {
    return Contenders.engines().stream().map(Engine::name).toList();
  }

  @ParameterizedTest
  @MethodSource("engines")
  void listAndTheManualGiveEachWordTheSameMeaning(String name) throws IOException {
    List<String> manual =
        Files.readString(Needs.ROOT.resolve("docs/models.md"))
            .replaceAll("\\[([^]]*)]\\([^)]*\\)", "$1")
            .replace("`", "")
            .lines()
            .toList();
    Engine engine = Contenders.engine(name);
    String listed = Run.queens("list " + name).out();
    assertThat(listed).startsWith(name + ": ");
    for (Axis axis : engine.axes()) {
      for (String spelling : axis.spellings()) {
        String meaning = Word.of(engine, spelling).meaning();
        String row =
            "\\| (.*, )?%s(, [^|]*)? \\| %s(\\. | \\|).*"
                .formatted(spelling, Pattern.quote(meaning));
        assertThat(manual.stream().filter(line -> line.matches(row)))
            .as(spelling + ": " + meaning)
            .hasSize(1);
        assertThat(listed.lines())
            .anyMatch(
                line ->
                    line.startsWith("  " + spelling.replace("=K", ""))
                        && line.contains(meaning)
                        && line.length() <= 100);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "textbook:fc:mrv, first-fail",
    "choco:dom, first-fail",
    "cpsat:first_fail, first-fail",
    "choco:dom/wdeg, dom-wdeg",
    "propagate:indomain_min, min",
    "ortools-cp:CHOOSE_FIRST_UNBOUND, input-order",
    "choco:AC-3, ac",
    "textbook:AC-3, mac",
    "backtrack:mrv, first-fail"
  })
  void anotherNameForOneOfOurWordsIsAnsweredWithOurs(String contender, String ours) {
    Run run = Run.queens("count 4 --with " + contender);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("Our word for that is '" + ours + "'").doesNotContain("Did you");
  }
}
