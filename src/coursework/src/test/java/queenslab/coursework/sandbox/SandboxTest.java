package queenslab.coursework.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.core.BadInputException;

/** Each program that tries a limit stops by itself a little past it. */
class SandboxTest {
  private static final long MEMORY = 256 << 20;

  private static final String FORKS =
      "import os, time\nfor _ in range(%d):\n  if os.fork() == 0: time.sleep(20); os._exit(0)\n";

  @TempDir private Path root;
  private Path work;
  private Sandbox sandbox;

  private record Ran(int exit, String out, String err) {}

  @BeforeEach
  void open() throws IOException {
    tool("bwrap");
    work = Files.createDirectory(root.resolve("work"));
    try {
      sandbox = Sandbox.open(MEMORY);
    } catch (BadInputException e) {
      need(false, e.getMessage());
    }
  }

  private static void need(boolean present, String reason) {
    assertThat(present || System.getenv("QUEENS_REQUIRE_ALL") == null).as(reason).isTrue();
    assumeTrue(present, reason);
  }

  private static Tool tool(String name) {
    need(Tool.find(name).isPresent(), name + " is not installed");
    return Tool.find(name).orElseThrow();
  }

  private Process start(Tool tool, String... arguments) throws IOException {
    List<String> line = new ArrayList<>(List.of("" + tool.program()));
    line.addAll(List.of(arguments));
    return sandbox.command(work, tool.files(), line).start();
  }

  private Ran run(Tool tool, String... arguments) throws IOException {
    Process process = start(tool, arguments);
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Ran(process.onExit().join().exitValue(), out, err);
  }

  private Ran shell(String script) throws IOException {
    return run(tool("sh"), "-c", script);
  }

  @Test
  void eachCommandHasAFreshCopyAndAName() throws IOException {
    Files.writeString(work.resolve("a b.txt"), "mine\n").toFile().setReadOnly();
    String script = "echo more >> 'a b.txt'; echo x >> /tmp/x; cat a* /tmp/x /dev/stdin; whoami";
    for (int turn = 0; turn < 2; turn++) {
      assertThat(shell(script)).isEqualTo(new Ran(0, "mine\nmore\nx\nstudent\n", ""));
    }
    assertThat(work.resolve("a b.txt")).hasContent("mine");
  }

  @Test
  void theEnvironmentIsTheSameWithoutASandbox() throws IOException {
    String script = "env | grep -v '^HOME=\\|^PWD=\\|^OLDPWD=\\|^SHLVL=\\|^_=' | sort";
    String inside = shell(script).out;
    assertThat(inside).contains("PYTHONUNBUFFERED=1", "LANG=C.UTF-8").hasLineCount(7);
    sandbox = Sandbox.none();
    assertThat(shell(script).out).isEqualTo(inside);
  }

  @Test
  void aToolShowsItsInstallationAndNothingBesideIt() throws IOException {
    Path prefix = root.resolve("tool");
    for (String name : List.of("bin/say", "lib/words", "lib/class/ann.py", "answer.py")) {
      Files.createDirectories(prefix.resolve(name).getParent());
      Files.writeString(prefix.resolve(name), "#!/bin/sh\nfind " + root + " -type f | sort\n");
    }
    prefix.resolve("bin/say").toFile().setExecutable(true, false);
    Path link = Files.createSymbolicLink(root.resolve("say"), prefix.resolve("bin/say"));
    sandbox = Sandbox.open(MEMORY, prefix.resolve("lib/class"));
    assertThat(run(Tool.at(link)).out.lines())
        .containsExactly("" + prefix.resolve("bin/say"), "" + prefix.resolve("lib/words"));
  }

  @Test
  void nothingButItsOwnFilesCanBeWritten() throws IOException {
    assertThat(shell("for d in / /dev /etc /original . /tmp; do [ ! -w $d ] || echo $d; done").out)
        .isEqualTo(".\n/tmp\n");
  }

  @Test
  void itCannotReachAServerOfTheMarkers() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      String code =
          "import socket; socket.create_connection(('127.0.0.1', %d))"
              .formatted(server.getLocalPort());
      assertThat(run(tool("python3"), "-c", code).err).contains("ConnectionRefusedError");
      sandbox = Sandbox.none();
      assertThat(run(tool("python3"), "-c", code).exit).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "python3 | -c | bytearray(%d << 20) | 100 | 300 | MEMORY",
        "node | -e | Buffer.alloc(%d << 20) | 10 | 300 | MEMORY",
        "sh | -c | head -c %dM /dev/zero > big | 20 | 260 | DISK",
        "sh | -c | head -c %dM /dev/zero > /dev/shm/big | 20 | 260 | DISK",
        "sh | -c | for i in $(seq %d); do sleep 20 & done | 20 | 270 | PROCESSES"
      })
  void aLimitBindsAndIsNamed(
      String name, String flag, String code, int under, int over, Limit limit) throws IOException {
    assertThat(run(tool(name), flag, code.formatted(under))).isEqualTo(new Ran(0, "", ""));
    Ran ran = run(tool(name), flag, code.formatted(over));
    assertThat(sandbox.limitHit(ran.exit, ran.err)).as(ran.err).contains(limit);
    assertThat(sandbox.limitHit(0, ran.err)).isEmpty();
  }

  @Test
  void javaStartsAndIsHeldToTheMemory() throws IOException {
    Files.writeString(
        work.resolve("Big.java"),
        "class Big { public static void main(String[] a) { System.out.print(new byte[1].length);"
            + " System.out.print(new byte[300 << 20].length); } }");
    List<String> line = new ArrayList<>(sandbox.javaOptions());
    line.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "Big.java"));
    Ran ran = run(Tool.java(), line.toArray(String[]::new));
    assertThat(ran.out).isEqualTo("1");
    assertThat(sandbox.limitHit(ran.exit, ran.err)).contains(Limit.MEMORY);
  }

  @Test
  void oneSandboxsProcessesCostAnotherNothingAndEndWithIt() throws Exception {
    Process first = start(tool("python3"), "-c", FORKS.formatted(150) + "print(); input()");
    try {
      assertThat(first.inputReader().readLine()).isEmpty();
      List<ProcessHandle> started = first.descendants().toList();
      assertThat(started).hasSizeGreaterThan(150);
      assertThat(shell("for i in $(seq 150); do sleep 20 & done").exit).isZero();
      first.toHandle().destroyForcibly();
      assertThat(first.getInputStream().read()).isEqualTo(-1);
      started.get(started.size() - 1).onExit().get(10, TimeUnit.SECONDS);
    } finally {
      first.destroyForcibly();
    }
  }

  @Test
  void oneThatDoesNotWorkIsRefusedWithTheRemedies() {
    assertThatThrownBy(() -> Sandbox.open(1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("apt install bubblewrap", "AppArmor", "--no-sandbox");
  }
}
