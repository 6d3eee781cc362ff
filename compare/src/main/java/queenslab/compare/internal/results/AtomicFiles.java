package queenslab.compare.internal.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import queenslab.core.BadInputException;
import queenslab.formats.TextFiles;

/** Replaces a file in one step, so that a kill or a full disk leaves the old one whole. */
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

  /** As {@link #write}, for a file that the user named: a failure is theirs to mend. */
  public static void save(Path file, String text) {
    try {
      write(file, text);
    } catch (IOException e) {
      throw new BadInputException("cannot write " + file + ": " + TextFiles.cause(e));
    }
  }

  public static void write(Path file, String text) throws IOException {
    if (isDevice(file)) {
      Files.write(file, text.getBytes(UTF_8));
      return;
    }
    Path target = target(file);
    Path scratch = scratch(target);
    try {
      try (FileOutputStream out = new FileOutputStream(scratch.toFile())) {
        out.write(text.getBytes(UTF_8));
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
    return Files.exists(file) && !Files.isRegularFile(file);
  }

  private static Path target(Path file) throws IOException {
    return Files.exists(file) ? file.toRealPath() : file;
  }

  /**
   * Hidden, so that a merge's wildcard misses it, and named by process, so that two never share it.
   */
  private static Path scratch(Path file) {
    return file.resolveSibling(
        "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
  }
}
