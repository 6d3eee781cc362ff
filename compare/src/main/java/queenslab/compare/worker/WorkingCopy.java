package queenslab.compare.worker;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.HandIn;

/**
 * The working folder of a worker that runs hand-ins. A JVM cannot change its working folder, so
 * this one is emptied and filled again for each student.
 */
public final class WorkingCopy {
  /** Tells a worker where it is. */
  static final String PROPERTY = "queens.copy";

  private final Path folder;
  private final Path copy;
  private final @Nullable Object identity;

  WorkingCopy(Path workersFolder) throws IOException {
    folder = workersFolder;
    copy = Files.createDirectory(folder.resolve("work"));
    identity = identity();
  }

  /** This JVM's copy, unless it is no worker for hand-ins. */
  public static Optional<Path> here() {
    return Optional.ofNullable(System.getProperty(PROPERTY)).map(Path::of);
  }

  Path path() {
    return copy;
  }

  void fill(HandIn handIn) throws IOException {
    for (Map.Entry<String, String> file : handIn.files().entrySet()) {
      Path target = copy.resolve(file.getKey()).normalize();
      if (!target.startsWith(copy)) {
        throw new IOException(file.getKey() + " lies outside its folder");
      }
      Files.createDirectories(target.getParent());
      try (InputStream in = Files.newInputStream(Path.of(file.getValue()))) {
        Files.copy(in, target);
      }
    }
  }

  /** Removes all that the last student had or wrote, and says whether the folder is as new. */
  boolean clear() {
    try {
      if (!Objects.equals(identity, identity())) {
        return false;
      }
      leftovers().forEach(TempFolders::delete);
      return leftovers().isEmpty() && Files.isWritable(copy);
    } catch (IOException removedByTheStudent) {
      return false;
    }
  }

  private List<Path> leftovers() throws IOException {
    try (Stream<Path> beside = Files.list(folder);
        Stream<Path> inside = Files.list(copy)) {
      return Stream.concat(beside.filter(path -> !path.equals(copy)), inside).toList();
    }
  }

  private @Nullable Object identity() throws IOException {
    return Files.readAttributes(copy, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
        .fileKey();
  }
}
