package queenslab.coursework.java;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.compare.results.Json;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.ProgramRun;

/**
 * An archive of the classes that a model's JVM loads, from which later JVMs start in half the time.
 * It is made by a model of our own, since every student's JVM trusts it.
 */
public final class ClassArchive {
  private static final String REHEARSAL =
      """
      class Rehearsal {
        public static void main(String[] arguments) {
          int n = Integer.parseInt(arguments[0]);
          var model = new org.chocosolver.solver.Model();
          var queen = model.intVarArray("queen", n, 1, n);
          model.allDifferent(queen).post();
          model.arithm(queen[0], "!=", queen[1], "+", 1).post();
          model.getSolver().findAllSolutions();
        }
      }
      """;

  private ClassArchive() {}

  /** There is none where Java cannot make one, as from a class path with folders. */
  public static Optional<Path> make() {
    Place place = Place.in(Path.of(""));
    Path archive = place.save(Map.of()).resolve("classes.jsa");
    List<String> line =
        JavaWork.compile(Map.of("Rehearsal.java", REHEARSAL))
            .line(place, ModelProcess.class, "choco", Goal.BOARDS.name(), "false");
    line.addAll(1, List.of("-XX:ArchiveClassesAtExit=" + archive, "-XX:TieredStopAtLevel=1"));
    Task task = Task.of(Puzzle.of(4), Goal.BOARDS);
    String request = Json.write(new ModelProcess.Request(task, false, Long.MAX_VALUE)) + "\n";
    ProgramRun run =
        ProgramRun.of(place, line, request, Limits.NONE.withTime(Duration.ofMinutes(1)));
    return Optional.of(archive)
        .filter(file -> run.reason() == StopReason.COMPLETE && Files.exists(file));
  }
}
