package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.results.Json;
import queenslab.compare.worker.Sandbox;
import queenslab.formats.TextFiles;

/** {@code queens mark} from end to end. Which file is whose is tested in DownloadTest. */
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
    Object notebook =
        Map.of(
            "cells",
            List.of(
                Map.of("cell_type", "markdown", "source", List.of("My answer")),
                Map.of("cell_type", "code", "source", List.of("%matplotlib inline\n", PYTHON))));
    return List.of(
        new Work(
            "Jäva",
            "right",
            Map.of("Main.java", java, "Rules.java", "class Rules {" + COUNT + "}")),
        new Work("Chocó", "WRONG", Map.of("OneDiagonal.java", example("models/OneDiagonal.java"))),
        new Work("Zinc", "right", Map.of("q.mzn", example("programs/queens.mzn"))),
        new Work("Notebook", "right", Map.of("q.ipynb", Json.write(notebook))),
        new Work("Cee", "right", Map.of("q.c", c)),
        new Work("Plus", "right", Map.of("q.cpp", c)),
        new Work("Script", "right", Map.of("q.js", script)),
        new Work("Zipped", "right", Map.of("work.zip", zip(Map.of("work/q.py", PYTHON)))),
        new Work("Essay", "bad-input", Map.of("essay.pdf", "%PDF-1.4")),
        new Work("Endless", "timeout", Map.of("q.py", "while True: pass\nprint(0)")),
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
  void everyStudentGetsOneTrueRow() throws Exception {
    Stream.of("python3", "node", "cc", "c++", "minizinc").forEach(Needs::program);
    Map<String, Object> download = new TreeMap<>();
    List<String> expected = new ArrayList<>();
    int id = 100;
    for (String layout : List.of("%s_%d_assignsubmission_file/%4$s")) {
      for (Work work : everyKind()) {
        id++;
        for (Map.Entry<String, Object> file : work.files.entrySet()) {
          download.put(
              layout.formatted(work.name, id, download.size(), file.getKey()), file.getValue());
        }
        expected.add(work.name + " " + work.result);
      }
    }
    Path zip = Files.write(folder.resolve("download.zip"), zip(download));
    List<Object> before = leftBehind();
    Run run =
        Run.queens(
            "mark -n 5 --time-limit 3s",
            zip,
            "-o" + folder.resolve("marks.csv"),
            "-o" + folder.resolve("marks.xml"),
            "-o" + folder.resolve("marks.html"),
            "--feedback=" + folder.resolve("back.zip"));

    assertThat(rows())
        .extracting(row -> row.get("student") + " " + row.get("result"))
        .containsExactlyInAnyOrderElementsOf(expected);
    assertThat(rows())
        .extracting(row -> row.get("result") + " " + row.get("score"))
        .containsOnly(
            "right 1", "WRONG 0", "bad-input 0", "timeout 0", "not-understood 0", "unavailable ");
    assertThat(run.out()).startsWith("7 right, 1 WRONG, 4 not judged\n");
    assertThat(run.prose())
        .contains("It holds essay.pdf", "`no_such_package`, which is neither")
        .doesNotContain("--answer");
    assertThat(run.exit()).isEqualTo(1);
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

  @Test
  void eachRunsInAFreshCopyWhichCompareGivesItToo() throws IOException {
    Needs.program("python3");
    String tidy = "import os\nassert sorted(os.listdir()) == ['label.txt', 'q.py']\n";
    for (String name : List.of("a", "b", "c", "d")) {
      write("class/" + name + "/label.txt", name);
      String ending =
          name.equals("a") ? "import shutil\nshutil.rmtree(os.getcwd())" : "open('marks.csv', 'w')";
      write(
          "class/" + name + "/q.py",
          tidy + "assert open('label.txt').read() == '" + name + "'\n" + PYTHON + ending);
    }
    Run run =
        Run.queens(
            "compare -n 4 --metric failures --model",
            folder.resolve("class"),
            "--marks",
            folder.resolve("marks.csv"));
    assertThat(rows())
        .extracting(row -> row.get("result") + row.get("remarks"))
        .containsExactly("right", "right", "right", "right");
    assertThat(run.exit()).isZero();
    assertThat(folder.resolve("class/b").toFile().list())
        .containsExactlyInAnyOrder("label.txt", "q.py");
    assertThat(Path.of("marks.csv")).doesNotExist();
  }

  /** The same programs reach all three without the sandbox, so each check can fail. */
  @Test
  void theSandboxKeepsOutTheNetworkAndOtherPeoplesFiles() throws IOException {
    Needs.program("python3");
    Needs.program("bwrap");
    Optional<String> failure = Sandbox.failure(Sandbox.line(List.of(), List.of(), folder));
    Assumptions.assumeTrue(failure.isEmpty(), failure.orElse(""));
    Path secret = write("class/other/secret.txt", "secret");
    Path written = folder.resolve("written.txt");
    try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
      write(
          "class/python/q.py",
          """
          import os, socket, sys
          reached = [os.path.exists('%s'), socket.socket().connect_ex(('127.0.0.1', %d)) == 0]
          try:
              reached.append(bool(open('%s', 'w')))
          except OSError:
              reached.append(False)
          open('mine.txt', 'w')
          print(end='')
          sys.exit(f'reached {reached}')
          """
              .formatted(secret, server.getLocalPort(), written));
      write(
          "class/java/Solution.java",
          """
          class Solution {
            int totalNQueens(int n) { throw new Error("sees " + new java.io.File("%s").exists()); }
          }
          """
              .formatted(secret));
      assertThat(Run.queens("mark -n 4", folder.resolve("class")).prose())
          .contains("reached [False, False, False]", "sees false");
      assertThat(written).doesNotExist();
      assertThat(Run.queens("mark -n 4 --no-sandbox", folder.resolve("class")).prose())
          .contains("reached [True, True, True]", "sees true");
    }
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
            "mark -n 3..5 --require-boards --layout single",
            folder.resolve("submission"),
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
