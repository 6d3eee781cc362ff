package queenslab.compare.results;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import queenslab.core.BadInputException;

/**
 * Keeps other runs off a file. The lock is the operating system's, so it ends with its process and
 * holds between hosts that share a folder. It is on a hidden file beside the real one, because each
 * save replaces the real one.
 */
public final class OutputLock implements AutoCloseable {
  private final Path marker;
  private final FileChannel channel;

  private OutputLock(Path marker, FileChannel channel) {
    this.marker = marker;
    this.channel = channel;
  }

  /**
   * Throws {@link BadInputException} if another run has the file, and {@link IOException} if it
   * cannot be locked at all.
   */
  public static OutputLock take(Path file) throws IOException {
    Path target = AtomicFiles.target(file);
    Path marker = target.resolveSibling("." + target.getFileName() + ".lock");
    FileChannel channel = FileChannel.open(marker, CREATE, WRITE);
    boolean held = false;
    try {
      // A marker that is not empty was deleted by its holder after we opened it, so is nobody's.
      held = channel.tryLock() != null && channel.size() == 0;
    } catch (OverlappingFileLockException heldInThisJvm) {
      held = false;
    } finally {
      if (!held) {
        channel.close();
      }
    }
    if (!held) {
      throw new BadInputException(
          file + " is in use by another run. Wait for that to end, or name another file.");
    }
    return new OutputLock(marker, channel);
  }

  @Override
  public void close() {
    try (channel) {
      Files.delete(marker);
      channel.write(ByteBuffer.allocate(1));
    } catch (IOException leftBehind) {
      // An unlocked marker blocks nobody.
    }
  }
}
