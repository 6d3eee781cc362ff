package queenslab.coursework.program;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.worker.Processes;

/**
 * Starts a program, and ends it with all that it has started. A JVM that is killed can end nothing,
 * so a small shell is kept told of those processes, and kills them when its input closes.
 */
final class Watchdog implements AutoCloseable {
  private static final String SHELL = "/bin/sh";
  private static final boolean HAS_SHELL = Files.isExecutable(Path.of(SHELL));

  /** A stopped process can start no more children while its present ones are looked up. */
  private static final String WATCH =
      """
      trap '' HUP INT QUIT TERM
      end() {
        kill -STOP "$1" || return
        for child in $(pgrep -P "$1"); do end "$child"; done
        kill -KILL "$1"
      }
      while read -r line; do family=$line; done
      for id in $family; do end "$id"; done
      """;

  /** Says that it is ready, and becomes the program only when told to, so never runs unwatched. */
  private static final String GATE = "echo && read -r _ && exec \"$@\"";

  private static final String GATE_NAME = "queens-start";

  private static final long IDLE_NANOS = 1_000_000_000;

  private final Set<ProcessHandle> family = new HashSet<>();

  /** The processor time of each that has been seen, kept after its end. */
  private final Map<ProcessHandle, Duration> worked = new HashMap<>();

  private long lastWorked = System.nanoTime();
  private long lastLook = lastWorked;
  private final long nanosBetweenLooks;
  private final @Nullable Process watcher;
  private final Process program;

  /** The program is held back until {@link #release}. One that is confined needs no shell. */
  Watchdog(ProcessBuilder builder, boolean confined) throws IOException {
    // A look reads the state of every process on the machine. A sandbox has no orphans to catch.
    nanosBetweenLooks = confined ? 100_000_000 : 25_000_000;
    boolean watched = HAS_SHELL && !confined;
    Stream<String> gate = watched ? Stream.of(SHELL, "-c", GATE, GATE_NAME) : Stream.empty();
    program = builder.command(Stream.concat(gate, builder.command().stream()).toList()).start();
    family.add(program.toHandle());
    try {
      watcher =
          watched
              ? new ProcessBuilder(SHELL, "-c", WATCH, "queens-watchdog")
                  .redirectOutput(Redirect.DISCARD)
                  .redirectError(Redirect.DISCARD)
                  .start()
              : null;
    } catch (IOException e) {
      program.destroyForcibly();
      throw e;
    }
    tell();
  }

  /** Lets the program run, and returns it. */
  Process release() throws IOException {
    if (watcher != null && program.getInputStream().read() >= 0) {
      program.getOutputStream().write('\n');
      program.getOutputStream().flush();
    }
    return program;
  }

  /** Whether these last words are the gate's, which could not become the program. */
  static boolean neverStarted(String errors) {
    return errors.startsWith(GATE_NAME + ":");
  }

  /** Notes new children while they can be found, as orphans cannot, and forgets ended ones. */
  void lookAround() {
    if (System.nanoTime() - lastLook < nanosBetweenLooks) {
      return;
    }
    lastLook = System.nanoTime();
    boolean ended = family.removeIf(member -> !member.isAlive());
    if (family.addAll(program.descendants().toList()) || ended) {
      tell();
    }
    readClocks();
  }

  void readClocks() {
    for (ProcessHandle member : family) {
      Duration time = member.info().totalCpuDuration().orElse(Duration.ZERO);
      if (time.compareTo(worked.getOrDefault(member, Duration.ZERO)) > 0) {
        worked.put(member, time);
        lastWorked = System.nanoTime();
      }
    }
  }

  Duration processorTime() {
    return worked.values().stream().reduce(Duration.ZERO, Duration::plus);
  }

  /** Whether none of them has computed for a second. */
  boolean isIdle() {
    return System.nanoTime() - lastWorked > IDLE_NANOS;
  }

  private void tell() {
    if (watcher == null) {
      return;
    }
    try {
      Writer ids = watcher.outputWriter(StandardCharsets.US_ASCII);
      ids.write(family.stream().map(member -> "" + member.pid()).collect(joining(" ", "", "\n")));
      ids.flush();
    } catch (IOException watcherWasKilled) {
      // This JVM still ends the family itself.
    }
  }

  void endFamily() {
    family.stream().filter(ProcessHandle::isAlive).forEach(Processes::kill);
  }

  @Override
  public void close() {
    endFamily();
    if (watcher != null) {
      watcher.destroyForcibly();
    }
  }
}
