package queenslab.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import queenslab.formats.TextFiles;

/**
 * Confines a command with bubblewrap. It gets no network and no other process, it sees the system's
 * programs and the tools that are named, and all that it writes outside its copy is lost.
 */
public final class Sandbox {
  private static final List<String> SYSTEM =
      List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store");

  /** The parts of /etc that compilers and interpreters read. The rest may hold secrets. */
  private static final String SETTINGS =
      "alternatives|ld\\.so.*|java.*|python.*|fonts|localtime|matplotlibrc|crypto-policies";

  /** What a tool needs of the folder that it is installed in, which may hold much else. */
  private static final List<String> INSTALLED =
      List.of("bin", "lib", "lib64", "libexec", "include", "share/minizinc", "pyvenv.cfg");

  private static final String ISOLATED =
      "bwrap --unshare-all --new-session --as-pid-1 --cap-drop ALL --clearenv --dev /dev --proc"
          + " /proc --tmpfs /tmp --setenv HOME /tmp --setenv LANG C.UTF-8";

  private Sandbox() {}

  /**
   * The start of the line, for {@link #around}.
   *
   * @param tools programs that are to work inside, wherever they are installed
   * @param libraries the folders from which Python imports
   * @param secret stays hidden, like the user's home, even where it lies among those
   */
  public static List<String> line(List<Path> tools, List<Path> libraries, Path secret) {
    // Parents sort first, so a tool shows through a hidden home, and a secret hides within a tool.
    Map<Path, List<String>> mounts = new TreeMap<>();
    Stream.of(system(), java(), tools.stream().flatMap(Sandbox::installation), libraries.stream())
        .flatMap(paths -> paths)
        .map(path -> path.toAbsolutePath().normalize())
        .filter(path -> Files.exists(path) && path.getNameCount() > 0)
        .forEach(path -> mounts.put(path, List.of("--ro-bind", "" + path, "" + path)));
    Stream.of("user.home", "java.io.tmpdir")
        .map(property -> Path.of(System.getProperty(property)))
        .forEach(path -> hide(real(path), mounts));
    hide(real(secret), mounts);
    List<String> line = new ArrayList<>(List.of(ISOLATED.split(" ")));
    line.addAll(List.of("--setenv", "PATH", Objects.toString(System.getenv("PATH"), "/usr/bin")));
    line.addAll(
        List.of(
            "--setenv",
            "PYTHONPATH",
            libraries.stream().map(Path::toString).collect(joining(":"))));
    mounts.forEach(
        (path, mount) -> {
          // What a parent shows already may be a link, on which nothing can be mounted.
          if (!mount.contains("--ro-bind")
              || mount.contains("/dev/null")
              || !isShown(path, mounts)) {
            line.addAll(mount);
          }
        });
    return List.copyOf(line);
  }

  /** The line that runs a command in a worker's copy. With no sandbox, that is the command. */
  public static List<String> around(List<String> sandbox, Path copy, List<String> command) {
    if (sandbox.isEmpty()) {
      return command;
    }
    String folder = "" + copy.getParent();
    List<String> line = new ArrayList<>(sandbox);
    line.addAll(List.of("--ro-bind", folder, folder, "--bind", "" + copy, "" + copy));
    line.addAll(List.of("--remount-ro", "/", "--chdir", "" + copy));
    // The shell is process 1, so whatever the command leaves running ends with it.
    line.addAll(List.of("/bin/sh", "-c", "\"$@\"; exit", "sh"));
    line.addAll(command);
    return line;
  }

  /** Why Java does not start in this sandbox, if so. Many systems refuse the namespaces. */
  public static Optional<String> failure(List<String> sandbox) {
    if (Processes.onPath("bwrap").isEmpty()) {
      return Optional.of("bubblewrap is not installed");
    }
    try {
      Process trial =
          new ProcessBuilder(
                  Stream.concat(sandbox.stream(), Processes.java("-version").stream()).toList())
              .redirectErrorStream(true)
              .start();
      String said = new String(trial.getInputStream().readAllBytes(), UTF_8);
      return trial.onExit().join().exitValue() == 0
          ? Optional.empty()
          : Optional.of(
              "bubblewrap does not work here (" + said.lines().findFirst().orElse("") + ")");
    } catch (IOException e) {
      return Optional.of("bubblewrap does not start (" + TextFiles.cause(e) + ")");
    }
  }

  private static void hide(Path path, Map<Path, List<String>> mounts) {
    mounts.remove(path);
    if (isShown(path, mounts)) {
      mounts.put(
          path,
          Files.isDirectory(path)
              ? List.of("--tmpfs", "" + path)
              : List.of("--ro-bind", "/dev/null", "" + path));
    }
  }

  private static boolean isShown(Path path, Map<Path, List<String>> mounts) {
    return Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent)
        .flatMap(parent -> Stream.ofNullable(mounts.get(parent)))
        .limit(1)
        .anyMatch(mount -> mount.contains("--ro-bind"));
  }

  private static Stream<Path> system() {
    String[] settings = new File("/etc").list((folder, name) -> name.matches(SETTINGS));
    return Stream.concat(
        SYSTEM.stream().map(Path::of),
        Stream.ofNullable(settings).flatMap(Stream::of).map(name -> Path.of("/etc", name)));
  }

  /** The JDK, the files that its options name, and our classes. A jar names others beside it. */
  private static Stream<Path> java() {
    return Stream.of(
            Stream.of(System.getProperty("java.home")),
            Processes.java().stream()
                .filter(option -> option.matches("-XX:\\w+File=/.*"))
                .map(option -> option.split("=", 2)[1]),
            Stream.of(Processes.classPath().split(File.pathSeparator))
                .map(entry -> entry.replaceFirst("[^/]*\\.jar$", "")))
        .flatMap(names -> names)
        .map(Path::of);
  }

  private static Stream<Path> installation(Path tool) {
    return Stream.of(tool, real(tool))
        .flatMap(
            file ->
                Stream.concat(
                    Stream.of(file),
                    INSTALLED.stream().map(part -> file.resolveSibling("../" + part))));
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      return Path.of("/");
    }
  }
}
