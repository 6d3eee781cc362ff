package queenslab.coursework.program;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.compare.worker.Tail;
import queenslab.core.Limits;
import queenslab.core.StopReason;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/** Compiles C or C++ where it is to run. */
public final class NativeBuild {
  private static final Limits BUILDING = Limits.NONE.withTime(Duration.ofSeconds(45));

  /**
   * A sandbox keeps no files, so the program comes back on standard output. A function that lacks
   * its `return` may work as it did for its author, but only if it is not optimised.
   */
  private static final String SCRIPT =
      """
      built=$(mktemp) && trap 'rm -f "$built"' EXIT
      "$@" -O2 -Werror=return-type -o "$built" -lm 2> /dev/null || "$@" -o "$built" -lm >&2 || exit
      cat "$built"
      """;

  private NativeBuild() {}

  /** The line holds the compiler and its files. */
  public static Work of(Place place, List<String> line, Protocol protocol) {
    List<String> script = new ArrayList<>(List.of("sh", "-c", SCRIPT, "sh"));
    script.addAll(line);
    try (Running compiler = new Running(place, script)) {
      compiler.send("", true);
      if (compiler.await(BUILDING, () -> false) != StopReason.COMPLETE) {
        throw Trouble.unusable("the compiler did not finish");
      }
      Optional<Trouble> trouble = compiler.end();
      if (trouble.isPresent()) {
        throw trouble
            .get()
            .asCompileError("it does not compile:" + Tail.lastLines(compiler.errors()));
      }
      Path built =
          place.save(Map.of("program", compiler.output().toByteArray())).resolve("program");
      PrintingProgram program =
          new PrintingProgram(place, List.of("" + built, PrintingProgram.N), protocol);
      Stream<String> warnings = compiler.errors().lines().filter(s -> s.contains("-Wreturn-type"));
      warnings.findFirst().ifPresent(first -> program.remark("The compiler warns: " + first));
      return program;
    }
  }
}
