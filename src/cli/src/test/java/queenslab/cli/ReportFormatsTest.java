package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Isolated("It changes the locale")
class ReportFormatsTest {
  static final String AWKWARD = "=1+2 <img src=x onerror=alert(1)> | \\input{x} $&_%# [a](b) 棋.txt";

  @TempDir private Path folder;

  /** Saved results over two files, one of them with an awkward name. */
  static Path awkwardResults(Path folder) throws IOException {
    Path results = folder.resolve("r.json");
    Run.compare(
        "bitboard backtrack --goal first --file",
        Files.writeString(folder.resolve("NAME"), "n = 6"),
        "--file",
        Files.writeString(folder.resolve("other"), "n = 3"),
        "-o",
        results);
    return Files.writeString(
        results, Files.readString(results).replace("NAME", AWKWARD.replace("\\", "\\\\")));
  }

  @Test
  void theChartAndTheTablesGoIntoALatexDocumentAsTheyAre() throws Exception {
    String latex = Needs.program("pdflatex");
    Run.queens("report", awkwardResults(folder), "-o", folder.resolve("a.tex"));
    Run.compare(
        "backtrack propagate:fc,ac -n 1..9 -o",
        folder.resolve("b.tex"),
        "-o",
        folder.resolve("chart.pdf"));
    Files.writeString(
        folder.resolve("main.tex"),
        "\\documentclass{article}\\usepackage{graphicx}\\begin{document}\\input{a}\\input{b}"
            + "\\noindent\\includegraphics[width=\\linewidth]{chart}\\end{document}");
    Run run =
        Run.process(
            new ProcessBuilder(latex, "-halt-on-error", "-interaction=nonstopmode", "main.tex")
                .directory(folder.toFile()));
    assertThat(run.out()).contains("Output written on main.pdf", "chart.pdf");
    assertThat(Files.readString(folder.resolve("main.aux")))
        .contains("\\newlabel{tab:a}", "\\newlabel{tab:b}", "\\newlabel{tab:b-2}");
    assertThat(run.out().substring(run.out().indexOf("b.tex"))).doesNotContain("Overfull");
  }

  @Test
  void aPdfIsRefusedForStandardOutputBeforeAnythingRuns() {
    Run run = Run.compare("backtrack -n 30 --format pdf");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("-o chart.pdf");
  }

  /** Java 17 and Java 25 fail in different ways, and each only once in a process. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoFontsAChartIsAClearError() throws Exception {
    Path results = awkwardResults(folder);
    Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
    String home =
        Objects.requireNonNullElse(
            System.getenv("QUEENS_OTHER_JAVA_HOME"), System.getProperty("java.home"));
    ProcessBuilder java =
        new ProcessBuilder(
            home + "/bin/java",
            "-Duser.home=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "report",
            results.toString(),
            "--format=svg");
    java.environment().put("FONTCONFIG_FILE", noFonts.toString());
    Run run = Run.process(java);
    assertThat(run.err()).contains("Install fontconfig and a font").hasLineCount(1);
    assertThat(run.exit()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
  void aComparisonRunsInEveryLocale(String language) {
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag(language));

      assertThat(Run.compare("choco:bc -n 10 --goal first").exit()).isZero();
    } finally {
      Locale.setDefault(before);
    }
  }
}
