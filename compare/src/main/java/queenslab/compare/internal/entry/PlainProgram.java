package queenslab.compare.internal.entry;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import queenslab.compare.internal.loading.CallSites;
import queenslab.compare.internal.loading.Compilation;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Task;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.formats.TextFiles;

/** A Java {@code main} with no solver. It gets a JVM of its own, and is read like any command. */
final class PlainProgram extends Submission {
  private final CommandContender command;

  PlainProgram(String name, Compilation compiled, Method main, CallSites sites) {
    super(name);
    List<String> line =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8",
                "-cp",
                jar(compiled) + File.pathSeparator + System.getProperty("java.class.path"),
                main.getDeclaringClass().getName()));
    if (sites.readsArguments()) {
      line.add("{n}");
    }
    command = new CommandContender(name, line);
  }

  private static Path jar(Compilation compiled) {
    try {
      Path jar = Files.createTempFile("queens-program-", ".jar");
      jar.toFile().deleteOnExit();
      try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
        for (Map.Entry<String, byte[]> type : compiled.classes().entrySet()) {
          out.putNextEntry(new ZipEntry(type.getKey().replace('.', '/') + ".class"));
          out.write(type.getValue());
        }
      }
      return jar;
    } catch (IOException e) {
      throw new UnavailableException("its classes need a temp folder: " + TextFiles.cause(e));
    }
  }

  @Override
  boolean streamsBoards() {
    return false;
  }

  @Override
  Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    return command.run(task, limits, consumer);
  }
}
