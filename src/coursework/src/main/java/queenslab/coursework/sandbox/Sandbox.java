package queenslab.coursework.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.core.BadInputException;

/**
 * Confines a command with bubblewrap. It gets a copy of one folder, the system's programs and the
 * paths that are named. It has no network, sees no other process, and all that it writes is lost.
 */
public final class Sandbox {
  private static final int DISK_MEGABYTES = 256;
  private static final int MOST_PROCESSES = 256;
  private static final String COPY = "/tmp/hand-in";

  /** Each thread's stack counts as memory, so libraries must not start one for every core. */
  private static final Map<String, String> ENVIRONMENT =
      Map.of(
          "USER", "student",
          "LANG", "C.UTF-8",
          "PYTHONUNBUFFERED", "1",
          "PIP_NO_INDEX", "1",
          "MPLBACKEND", "Agg",
          "OMP_NUM_THREADS", "4");

  private static final String ISOLATED =
      "bwrap --unshare-ipc --unshare-pid --unshare-net --unshare-uts --new-session"
          + " --die-with-parent --cap-drop ALL --proc /proc --dev /dev"
          + " --perms 1777 --size %1$s --tmpfs /dev/shm --perms 1777 --size %1$s --tmpfs /tmp"
          + " --dir /etc --symlink /tmp/.passwd /etc/passwd --dir %2$s --chdir %2$s";

  /**
   * If the machine runs short of memory, this is to be ended first. A program that opens /dev/stdin
   * by name needs the right to its pipe.
   */
  private static final String START =
      """
      set -e
      echo 1000 > /proc/self/oom_score_adj
      echo "student:x:65534:65534::$HOME:/bin/sh" > /tmp/.passwd
      cp -R /original/. .
      for stream in /dev/fd/0 /dev/fd/1 /dev/fd/2; do [ ! -p $stream ] || pipes="$pipes $stream"; done
      chmod -R a+rwX . /tmp/.passwd $pipes
      exec "$@"
      """;

  /**
   * The limit on processes does not bind root, so root becomes another user once the files are in
   * place. A namespace of its own keeps that user's count apart from other sandboxes'.
   */
  private static final String LEAVE_ROOT =
      "setpriv --reuid 65534 --regid 65534 --clear-groups --inh-caps -all unshare --user";

  private static final String REMEDY =
      """
      Install bubblewrap 0.7 or later (`sudo apt install bubblewrap`). On Ubuntu 24.04, AppArmor
      must also allow it: `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`.
      Or give --no-sandbox, and students' code runs with your rights: use a container or a spare account.\
      """;

  /** In bytes, or 0 where there is no sandbox. */
  private final long memory;

  private final List<Path> secrets;

  private final boolean root;

  private Sandbox(long memory, List<Path> secrets, boolean root) {
    this.root = root;
    this.memory = memory;
    this.secrets = secrets;
  }

  /** Runs commands in the folder itself, with the same environment, and confines nothing. */
  public static Sandbox none() {
    return new Sandbox(0, List.of(), false);
  }

  /**
   * Tries the sandbox once, and throws {@link BadInputException} if it does not work here.
   *
   * @param memoryBytes for each process
   * @param secrets stay hidden, like the user's home, even where they lie among the tools
   */
  public static Sandbox open(long memoryBytes, Path... secrets) {
    String why;
    try {
      Path empty = Files.createTempDirectory("queens-sandbox-");
      try {
        boolean root = Files.getOwner(empty).getName().equals("root");
        Sandbox sandbox = new Sandbox(memoryBytes, List.of(secrets), root);
        Process trial =
            sandbox.command(empty, List.of(), List.of("true")).redirectErrorStream(true).start();
        why = new String(trial.getInputStream().readAllBytes(), UTF_8).strip();
        if (trial.onExit().join().exitValue() == 0) {
          return sandbox;
        }
      } finally {
        Files.delete(empty);
      }
    } catch (IOException e) {
      why = e.getMessage();
    }
    throw new BadInputException("there is no sandbox for students' code (" + why + ").\n" + REMEDY);
  }

  public boolean confines() {
    return memory > 0;
  }

  /**
   * The process for a command. Ending it ends all that it has started, and so does the end of the
   * thread that started it.
   *
   * @param readable files and folders to show, which for root must be readable by any user
   */
  public ProcessBuilder command(Path folder, List<Path> readable, List<String> command) {
    ProcessBuilder builder =
        confines()
            ? new ProcessBuilder(line(folder, readable, command))
            : new ProcessBuilder(command).directory(folder.toFile());
    Stream<String> tools =
        readable.stream().filter(path -> path.endsWith("bin")).map(Path::toString);
    Map<String, String> environment = builder.environment();
    environment.clear();
    environment.putAll(ENVIRONMENT);
    environment.put("HOME", confines() ? COPY : "" + folder.toAbsolutePath());
    environment.put(
        "PATH",
        Stream.concat(tools, Stream.of("/usr/local/bin", "/usr/bin", "/bin"))
            .collect(joining(File.pathSeparator)));
    return builder;
  }

  private List<String> line(Path folder, List<Path> readable, List<String> command) {
    List<String> line = new ArrayList<>(words(ISOLATED.formatted(DISK_MEGABYTES << 20, COPY)));
    line.addAll(
        words(
            root
                ? "--cap-add CAP_SETUID --cap-add CAP_SETGID"
                : "--unshare-user --uid 65534 --gid 65534"));
    line.addAll(Mounts.of(readable, secrets));
    line.addAll(List.of("--ro-bind", "" + folder.toAbsolutePath(), "/original"));
    line.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "sh", "-c", START, "sh"));
    line.addAll(root ? words(LEAVE_ROOT) : List.of());
    line.addAll(words("prlimit --core=0 --data=" + memory + " --nproc=" + MOST_PROCESSES + " --"));
    line.addAll(command);
    return line;
  }

  private static List<String> words(String line) {
    return List.of(line.split(" "));
  }

  /** Java sizes its heap by the machine, so it must be told the limit. */
  public List<String> javaOptions() {
    return confines() ? List.of("-Xms8m", "-Xmx" + (memory >> 20) * 5 / 8 + "m") : List.of();
  }

  /** The limit that a finished command hit, by what its language's runtime said. */
  public Optional<Limit> limitHit(int exit, String standardError) {
    return confines() && exit != 0 ? Limit.namedIn(standardError) : Optional.empty();
  }

  /** As in "1024 MB of memory". */
  public String describe(Limit limit) {
    return switch (limit) {
      case PROCESSES -> MOST_PROCESSES + " processes and threads";
      case DISK -> DISK_MEGABYTES + " MB of files";
      case MEMORY -> (memory >> 20) + " MB of memory";
    };
  }
}
