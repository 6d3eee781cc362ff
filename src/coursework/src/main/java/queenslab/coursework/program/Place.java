package queenslab.coursework.program;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.compare.worker.Processes;
import queenslab.compare.worker.TempFolders;
import queenslab.coursework.sandbox.Tool;
import queenslab.coursework.work.Trouble;
import queenslab.formats.TextFiles;

/** Where someone's processes run. */
public interface Place {
  /** As the user's own commands do: with their rights, and by the clock. */
  static Place in(Path folder) {
    return line -> new ProcessBuilder(line).directory(folder.toAbsolutePath().toFile());
  }

  ProcessBuilder command(List<String> line);

  /** The name by which a compiler or an interpreter is started here. */
  default String tool(String name) {
    return "" + Tool.find(name).orElseThrow(() -> noTool(name)).program();
  }

  static Trouble noTool(String name) {
    return new Trouble(Trouble.Kind.MISSING, "it needs `" + name + "`, which is not on the PATH");
  }

  /** A temporary folder for what is built, which later commands can read. */
  default Path newFolder() throws IOException {
    Path folder = TempFolders.create();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> TempFolders.delete(folder)));
    return folder;
  }

  /** Whether a time limit counts processor time, and not the clock. */
  default boolean countsProcessorTime() {
    return false;
  }

  /** Whether its processes end with all that they have started, and with this JVM. */
  default boolean confines() {
    return false;
  }

  /** The start of the line for a JVM. */
  default List<String> java() {
    return Processes.java();
  }

  /** The limit of this place that a failed process has run into, if any. */
  default Optional<Trouble> limitHit(int status, String errors) {
    return Optional.empty();
  }

  /** Writes files, by name, into a new folder. */
  default Path save(Map<String, byte[]> files) {
    try {
      Path folder = newFolder();
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        File saved = Files.write(folder.resolve(file.getKey()), file.getValue()).toFile();
        // A sandbox may run as another user.
        saved.setReadable(true, false);
        saved.setExecutable(true, false);
      }
      return folder;
    } catch (IOException e) {
      throw new Trouble(Trouble.Kind.MISSING, "it needs a temp folder: " + TextFiles.cause(e));
    }
  }
}
