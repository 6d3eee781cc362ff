package queenslab.compare.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import queenslab.core.BadInputException;
import queenslab.formats.TextFiles;

/**
 * Replaces a file in one step, so that a kill or a full disk leaves the old one whole. The new one
 * has the old one's permissions.
 */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Fails before a run, and not after it, if the file cannot be written. */
  public static void requireWritable(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInputException("cannot write " + file + ": it is a folder");
    }
    try {
      if (!isDevice(file)) {
        Path probe = scratch(target(file));
        Files.writeString(probe, "");
        Files.delete(probe);
      }
    } catch (IOException e) {
      throw new BadInputException("cannot write " + file + ": " + TextFiles.cause(e));
    }
  }

  /** A failure is a {@link BadInputException}, since it is the user's to mend. */
  public static void save(Path file, String text) {
    save(file, text.getBytes(UTF_8));
  }

  /** For text that people edit. A file that differs is refused, and missing folders are made. */
  public static void saveNew(Map<Path, String> files) {
    files.forEach(
        (file, text) -> {
          if (holdsData(file) && !TextFiles.read(file, 1024).equals(text)) {
            throw new BadInputException(
                file + " is there already, and is left as it is. Move it, or name another place.");
          }
        });
    files.forEach(
        (file, text) -> {
          file.toAbsolutePath().toFile().getParentFile().mkdirs();
          save(file, text);
        });
  }

  public static void save(Path file, byte[] bytes) {
    try {
      write(file, bytes);
    } catch (IOException e) {
      throw new BadInputException("cannot write " + file + ": " + TextFiles.cause(e));
    }
  }

  private static void write(Path file, byte[] bytes) throws IOException {
    if (isDevice(file)) {
      Files.write(file, bytes);
      return;
    }
    Path target = target(file);
    Path scratch = scratch(target);
    try {
      try (FileOutputStream out = new FileOutputStream(scratch.toFile())) {
        if (Files.exists(target)
            && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
          Files.setPosixFilePermissions(scratch, Files.getPosixFilePermissions(target));
        }
        out.write(bytes);
        out.getFD().sync();
      }
      Files.move(
          scratch, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(scratch);
    }
  }

  /** A rename would replace the device or pipe itself. */
  public static boolean isDevice(Path file) {
    return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
  }

  /** Whether it is a file or a folder, and not an empty one. */
  public static boolean holdsData(Path file) {
    String[] entries = file.toFile().list();
    return entries != null
        ? entries.length > 0
        : Files.isRegularFile(file) && file.toFile().length() > 0;
  }

  /** Whether two names lead to one file, which need not exist yet. */
  public static boolean isSame(Path a, Path b) {
    try {
      return (Files.exists(a) && Files.exists(b))
          ? Files.isSameFile(a, b)
          : target(a).equals(target(b));
    } catch (IOException leadsNowhere) {
      return false;
    }
  }

  /** The real place of a file, at the end of any links, whether or not it is there yet. */
  static Path target(Path file) throws IOException {
    try {
      return file.toRealPath();
    } catch (NoSuchFileException notYet) {
      Path folder = requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
      return Files.isSymbolicLink(file)
          ? target(folder.resolve(Files.readSymbolicLink(file)))
          : folder.resolve(file.getFileName());
    }
  }

  /**
   * Hidden, so that a merge's wildcard misses it, and named by process, so that two never share it.
   */
  private static Path scratch(Path file) {
    return file.resolveSibling(
        "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
  }
}
