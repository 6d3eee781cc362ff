package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.results.Json;
import queenslab.formats.TextFiles;

/** {@code queens mark} from end to end. SampleWorkTest has the verdicts on single programs. */
@Isolated("It looks for what any marking of this JVM has left behind")
class MarkTest {
  /** It is C, C++ and Java alike. */
  private static final String COUNT =
      """
      static int count(int n, int row, int used, int up, int down) {
        int total = row == n ? 1 : 0;
        for (int bit = 1; row < n && bit < 1 << n; bit *= 2)
          if (((used | up | down) & bit) == 0)
            total += count(n, row + 1, used | bit, (up | bit) << 1, (down | bit) >> 1);
        return total;
      }
      """;

  private static final String PYTHON = example("class/student-a.py");

  @TempDir private Path folder;

  private record Work(String name, String result, Map<String, Object> files) {}

  private static String example(String name) {
    return TextFiles.read(Path.of(Needs.example(name)), 1);
  }

  private static List<Work> everyKind() throws IOException {
    String java =
        "class Main { public static void main(String[] a) {"
            + " System.out.println(Rules.count(Integer.parseInt(a[0]), 0, 0, 0, 0)); } }";
    String c =
        "#include <stdio.h>\n"
            + COUNT
            + "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", count(n, 0, 0, 0, 0)); }";
    String script =
        COUNT
                .replace("static int", "function")
                .replaceAll("int (total|bit)", "let $1")
                .replace("int ", "")
            + "console.log(count(+process.argv[2], 0, 0, 0, 0));";

    return List.of(
        new Work(
            "Jäva",
            "right",
            Map.of("Main.java", java, "Rules.java", "class Rules {" + COUNT + "}")),
        new Work("Chocó", "WRONG", Map.of("OneDiagonal.java", example("models/OneDiagonal.java"))),
        new Work("Zinc", "right", Map.of("q.mzn", example("programs/queens.mzn"))),
        new Work("Cee", "right", Map.of("q.c", c)),
        new Work("Script", "right", Map.of("q.js", script)),
        new Work("Zipped", "right", Map.of("work.zip", zip(Map.of("work/q.py", PYTHON)))),
        new Work("Essay", "bad-input", Map.of("essay.pdf", "%PDF-1.4")),
        new Work(
            "Demo", "right", Map.of("queens.py", "print(2, 4, 1, 3)", "more-queens.py", PYTHON)),
        new Work("Prolog", "unchecked", Map.of("q.pl", "queens(_).")),
        new Work(
            "Second", "right", Map.of("queens.py", "print('My queens')", "more-queens.py", PYTHON)),
        new Work("Muddle", "not-understood", Map.of("q.py", "print('3 17 99')")),
        new Work("Package", "unavailable", Map.of("q.py", "import no_such_package\n" + PYTHON)));
  }

  private static byte[] zip(Map<String, Object> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, Object> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(
            file.getValue() instanceof byte[] raw ? raw : ("" + file.getValue()).getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private List<Map<String, String>> rows() {
    return Marked.rows(TextFiles.read(folder.resolve("marks.csv"), 1));
  }

  private static List<Object> leftBehind() {
    String ours = "queens-worker-" + ProcessHandle.current().pid() + "-";
    return Stream.<Object>concat(
            Stream.of(
                new File(System.getProperty("java.io.tmpdir"))
                    .list((in, name) -> name.startsWith(ours))),
            ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains(ours)))
        .toList();
  }

  @Test
  void everyStudentGetsOneTrueRowAndAPageOfTheirOwn() throws Exception {
    Stream.of("python3", "node", "cc", "minizinc").forEach(Needs::program);
    Map<String, Object> download = new TreeMap<>();
    int id = 100;
    for (Work work : everyKind()) {
      String own = work.name + "_" + ++id + "_assignsubmission_file/";
      work.files.forEach((name, content) -> download.put(own + name, content));
    }
    List<Object> before = leftBehind();
    Marked marked =
        Marked.of(
            "-n 5",
            Files.write(folder.resolve("download.zip"), zip(download)),
            folder,
            "-o" + folder.resolve("marks.xml"),
            "-o" + folder.resolve("marks.html"),
            "--feedback=" + folder.resolve("back.zip"));

    assertThat(marked.columns("student", "result"))
        .containsExactlyInAnyOrderElementsOf(
            everyKind().stream().map(work -> work.name + " " + work.result).toList());
    assertThat(marked.columns("result", "score"))
        .containsOnly(
            "right 1", "WRONG 0", "bad-input 0", "unchecked", "not-understood", "unavailable");
    assertThat(marked.columns("solver", "constraints")).contains("choco 2");
    assertThat(marked.run().out()).startsWith("7 right, 1 WRONG, 1 bad-input, 3 not judged\n");
    assertThat(marked.run().prose())
        .contains(
            "It holds essay.pdf", "`no_such_package`, which is neither", "more-queens.py was taken")
        .doesNotContain("--answer");
    assertThat(marked.run().exit()).isEqualTo(1);
    assertThat(leftBehind()).isSubsetOf(before);
    assertThat(folder.toFile().list()).hasSize(5);
    assertThat(Files.readString(folder.resolve("marks.html")))
        .contains("href=\"#witness-1\"", "id=\"witness-1\"");
    assertThat(
            XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                    "concat(count(/testsuites/testsuite/testcase[@name='n = 5']), ' ',"
                        + " count(//failure), ' ', sum(//@failures), ' ', sum(//@errors))",
                    DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("marks.xml").toFile())))
        .isEqualTo("12 1 1 4");
    try (ZipFile back = new ZipFile(folder.resolve("back.zip").toFile())) {
      assertThat(back.size()).isEqualTo(12);
      ZipEntry page = back.getEntry("Chocó_102_assignsubmission_file/feedback.html");
      assertThat(new String(back.getInputStream(page).readAllBytes(), UTF_8))
          .contains("Result: WRONG", "Invalid board", "<svg", "one diagonal direction")
          .doesNotContain("Jäva", "Essay", folder.toString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "course-code-names | WRONG right right",
        "class-with-pom | WRONG right",
        "cp932-class | WRONG right right",
        "moodle-vanish | bad-input right right right",
        "moodle-groups | WRONG right",
        "canvas-anon | WRONG bad-input right right right",
        "canvas-team | right right",
        "canvas-digit | right right",
        "powershell-java | right",
        "driver-file | right right"
      })
  void eachStudentOfAnAwkwardDownloadGetsTheirResult(String name, String results) {
    Stream.of("python3", "minizinc").forEach(Needs::program);
    String layout = name.matches("co.*|class.*") ? " --layout plain" : "";
    Marked marked =
        Marked.of("-n 5" + layout, Needs.shared("cases/downloads/" + name + ".zip"), folder);
    assertThat(marked.columns("result")).containsExactlyInAnyOrder(results.split(" "));
  }

  @Test
  void gradescopeGetsATestForEachSizeOfOneSubmission() throws IOException {
    Needs.program("python3");
    write("submission/table.py", "COUNTS = {3: 0, 4: 2, 5: 11}");
    write("submission/main.py", "from table import COUNTS\nprint(COUNTS[int(input())])");
    write("submission/report.pdf", "");
    Path json = folder.resolve("results.json");
    Run run =
        Run.queens(
            "mark --no-sandbox -n 3..5 --require-boards",
            folder.resolve("submission"),
            "--layout=single",
            "-o",
            json);
    assertThat(Json.read(Files.readString(json), JsonNode.class).path("tests"))
        .extracting(test -> "" + test)
        .satisfiesExactly(
            test ->
                assertThat(test)
                    .isEqualTo(
                        "{'name':'n = 3','score':1,'max_score':1,'status':'passed','output':'right'}"
                            .replace('\'', '"')),
            test ->
                assertThat(test).contains("\"score\":0", "failed", "counts-only: it gives only"),
            test ->
                assertThat(test).contains("\"score\":0", "failed", "WRONG: it finds 11 boards"));
    assertThat(Files.readString(json)).contains("\"output_format\":\"text\"");
    assertThat(run.exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-o | results.json | is for one submission",
        "-o | marks.txt | must end in .csv",
        "-o | absent/marks.csv | cannot write",
        "--feedback | class | is one of the inputs",
        "--feedback | class/a.py | is left as it is"
      })
  void aMistakeIsRefusedBeforeAnyWork(String option, String file, String message)
      throws IOException {
    write("class/a.py", PYTHON);
    write("class/b.py", PYTHON);
    Run run = Run.queens("mark", folder.resolve("class"), option, folder.resolve(file));
    assertThat(run.err()).contains(message);
    assertThat(run.exit()).isEqualTo(2);
  }
}
