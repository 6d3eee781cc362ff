package queenslab.compare.worker;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Temp folders: for a worker, where OR-Tools unpacks 71 MB, and for what is in a zip. */
public final class TempFolders {
  private static final String PREFIX = "queens-worker-";
  private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,10})-\\d+");

  private TempFolders() {}

  public static Path create() throws IOException {
    Path folder =
        Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-").toRealPath();
    deleteAbandoned(requireNonNull(folder.getParent()));
    return folder;
  }

  /** A folder is left behind only when a parent and its worker are killed together. */
  private static void deleteAbandoned(Path root) {
    for (String name : Objects.requireNonNullElse(root.toFile().list(), new String[0])) {
      Matcher owner = NAME.matcher(name);
      if (owner.matches() && ProcessHandle.of(Long.parseLong(owner.group(1))).isEmpty()) {
        delete(root.resolve(name));
      }
    }
  }

  /** Links are not followed. A few tries cover a worker that is still unpacking into it. */
  public static void delete(Path path) {
    for (int attempt = 0; attempt < 5 && Files.exists(path, LinkOption.NOFOLLOW_LINKS); attempt++) {
      try (Stream<Path> paths = Files.walk(path)) {
        paths
            .map(TempFolders::unlocked)
            .sorted(Comparator.reverseOrder())
            .forEach(found -> found.toFile().delete());
      } catch (IOException | UncheckedIOException changedMeanwhile) {
        // The next attempt, or the next run, gets what is left.
      }
    }
  }

  /** A program may have made a folder read-only. */
  private static Path unlocked(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      path.toFile().setWritable(true);
    }
    return path;
  }
}
