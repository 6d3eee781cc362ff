package queenslab.coursework.java;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import queenslab.compare.worker.Processes;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.formats.TextFiles;

/** A Java {@code main} with no solver. It gets a JVM of its own, and is read like any command. */
final class PlainProgram {
  private PlainProgram() {}

  static List<String> line(Compilation compiled, Method main, CallSites sites) {
    List<String> line =
        new ArrayList<>(
            Processes.java(
                "-XX:-UsePerfData",
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8",
                "-cp",
                jar(compiled) + File.pathSeparator + System.getProperty("java.class.path"),
                Launcher.class.getName(),
                main.getDeclaringClass().getName()));
    if (sites.readsArguments()) {
      line.add("{n}");
    }
    return line;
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
}
