package queenslab.coursework.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The part of the marker's file system that a sandbox shows, as options for bubblewrap. */
final class Mounts {
  private static final List<String> SYSTEM =
      List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64");

  /** The parts of /etc that compilers and interpreters read. The rest may hold secrets. */
  private static final String SETTINGS =
      "alternatives|ld\\.so.*|java.*|python.*|fonts|localtime|matplotlibrc|crypto-policies";

  private Mounts() {}

  static List<String> of(List<Path> readable, List<Path> secrets) {
    // Parents sort first, so a tool shows through a hidden home, and a secret hides within a tool.
    Map<Path, Boolean> shown = new TreeMap<>();
    Stream.concat(
            Stream.of("user.home", "user.dir", "java.io.tmpdir")
                .map(property -> Path.of(System.getProperty(property))),
            secrets.stream())
        .forEach(path -> shown.put(real(path), false));
    Stream.concat(system(), readable.stream())
        .forEach(path -> shown.put(path.toAbsolutePath().normalize(), true));
    shown.keySet().removeIf(path -> !Files.exists(path));

    List<String> options = new ArrayList<>();
    List<String> last = new ArrayList<>();
    shown.forEach(
        (path, show) -> {
          if (show == parentIsShown(path, shown)) {
            return;
          }
          // Left to itself, bubblewrap would make the parents private.
          options.addAll(List.of("--dir", "" + path.getParent()));
          if (show && Files.isSymbolicLink(path) && shown.containsKey(real(path))) {
            // A program finds its libraries from where it really lies.
            options.addAll(List.of("--symlink", "" + real(path), "" + path));
          } else if (show || !Files.isDirectory(path)) {
            options.addAll(List.of("--ro-bind", show ? "" + path : "/dev/null", "" + path));
          } else {
            options.addAll(List.of("--tmpfs", "" + path));
            last.addAll(List.of("--remount-ro", "" + path));
          }
        });
    options.addAll(last);
    return options;
  }

  private static boolean parentIsShown(Path path, Map<Path, Boolean> shown) {
    return Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent)
        .flatMap(parent -> Stream.ofNullable(shown.get(parent)))
        .findFirst()
        .orElse(false);
  }

  private static Stream<Path> system() {
    String[] settings = new File("/etc").list((folder, name) -> name.matches(SETTINGS));
    return Stream.concat(
        SYSTEM.stream().map(Path::of),
        Stream.ofNullable(settings).flatMap(Stream::of).map(name -> Path.of("/etc", name)));
  }

  static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      return path.toAbsolutePath();
    }
  }
}
