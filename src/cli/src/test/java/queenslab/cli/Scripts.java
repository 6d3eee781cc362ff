package queenslab.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Stand-ins, written in sh, for the programs that our scripts call. */
record Scripts(Path folder) {
  Path add(String name, String body) throws IOException {
    Path script =
        Files.writeString(
            Files.createDirectories(folder).resolve(name),
            "#!" + Needs.program("sh") + "\n" + body);
    script.toFile().setExecutable(true);
    return script;
  }

  /** A command that finds the stand-ins before the real programs. */
  ProcessBuilder command(Object... words) {
    ProcessBuilder builder = new ProcessBuilder(Stream.of(words).map(Object::toString).toList());
    builder.environment().put("PATH", folder + File.pathSeparator + System.getenv("PATH"));
    builder.environment().put("QUEENS_OPTS", Packaged.BRIEF);
    return builder;
  }
}
