package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queenslab.coursework.java.ClassArchive;
import queenslab.formats.TextFiles;

/** What students' code can reach when it is marked. SandboxTest has the sandbox by itself. */
class MarkSafetyTest {
  private static final String PYTHON =
      TextFiles.read(Path.of(Needs.example("class/student-a.py")), 1);

  @TempDir private Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void workThatPassesALimitIsToldWhichAndCostsNobodyElse() throws IOException {
    Needs.program("python3");
    Needs.sandbox();
    write("class/a.py", "print(len(bytearray(400 << 20)))");
    write("class/b.py", "print(open('big', 'wb').writelines(bytes(1 << 20) for _ in range(300)))");
    write(
        "class/c.py",
        "import subprocess\nprint([subprocess.Popen(['sleep', '9']) for _ in range(300)])");
    write("class/d.py", PYTHON);
    assertThat(
            Marked.of("-n 4 --memory 256m", folder.resolve("class"), folder)
                .columns("result", "problem", "sandbox"))
        .containsExactly(
            "out-of-memory it passed the limit of 256 MB of memory yes",
            "out-of-disk it passed the limit of 256 MB of files yes",
            "too-many-processes it passed the limit of 256 processes and threads yes",
            "right  yes");
  }

  @Test
  void aStudentsJvmStartsFromTheArchiveOfClasses() throws IOException {
    String module =
        ClassArchive.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    Assumptions.assumeTrue(module.endsWith(".jar"), "Java archives only the classes of jars");
    // Java shares no classes at all if it is given an archive that it cannot use.
    Path work =
        write(
            "Solution.java",
            """
            class Solution {
              int totalNQueens(int n) {
                var options = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
                throw new Error(options.toString().contains(".jsa") + System.getProperty("java.vm.info"));
              }
            }
            """);

    assertThat(Marked.of("-n 4", work, folder).columns("problem"))
        .singleElement()
        .asString()
        .contains("true", "sharing");
  }

  @Test
  void eachRunsInAFreshCopy() throws IOException {
    Needs.program("python3");
    String tidy = "import os\nassert sorted(os.listdir()) == ['label.txt', 'q.py']\n";
    for (String name : List.of("a", "b", "c", "d")) {
      write("class/" + name + "/label.txt", name);
      String ending = name.equals("a") ? "os.remove('label.txt')" : "open('marks.csv', 'w')";
      write(
          "class/" + name + "/q.py",
          tidy + "assert open('label.txt').read() == '" + name + "'\n" + PYTHON + ending);
    }
    Marked marked = Marked.of("-n 4", folder.resolve("class"), folder);
    assertThat(marked.columns("result", "remarks"))
        .containsExactly("right", "right", "right", "right");
    assertThat(marked.run().exit()).isZero();
    assertThat(folder.resolve("class/b").toFile().list())
        .containsExactlyInAnyOrder("label.txt", "q.py");
    assertThat(Path.of("marks.csv")).doesNotExist();
  }

  /** The same programs reach all three without the sandbox, so each check can fail. */
  @Test
  void theSandboxKeepsOutTheNetworkAndOtherPeoplesFiles() throws IOException {
    Needs.program("python3");
    Needs.sandbox();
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
}
