package queenslab.coursework.java;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.compare.results.Json;
import queenslab.compare.worker.Processes;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.ProgramRun;

/**
 * An archive of the classes that students' JVMs load, from which those start in half the time. They
 * are listed by running a model of our own, since every student's JVM trusts the archive.
 */
public final class ClassArchive {
  private static final Limits LIMITS = Limits.NONE.withTime(Duration.ofMinutes(1));

  /** It is started as a plain program, and then has itself searched as a model. */
  private static final String REHEARSAL =
      """
      class Rehearsal {
        public static void main(String[] arguments) throws Exception {
          if (arguments.length > 1) queenslab.coursework.java.ModelProcess.main(arguments);
          int n = new java.util.Scanner(System.in).nextInt();
          System.out.printf("%d%n", n);
          var model = new org.chocosolver.solver.Model();
          var queen = model.intVarArray("queen", n, 1, n);
          model.allDifferent(queen).post();
          model.arithm(queen[0], "!=", queen[1], "+", 1).post();
          model.getSolver().findAllSolutions();
        }
      }
      """;

  /** Making it takes as long as it saves on a few students. */
  private static final int FEWEST_FILES = 12;

  private static volatile Optional<Path> made = Optional.empty();

  private ClassArchive() {}

  /** There is none for a few files, or where Java cannot make one. */
  public static synchronized void makeIfRepaid(long javaFiles) {
    if (made.isEmpty() && javaFiles >= FEWEST_FILES) {
      made = make();
    }
  }

  public static Optional<Path> file() {
    return made;
  }

  private static Optional<Path> make() {
    Place place = Place.in(Path.of(""));
    Path archive = place.save(Map.of()).resolve("classes.jsa");
    String list = "" + archive.resolveSibling("classes.txt");
    List<String> line =
        JavaWork.compile(Map.of("Rehearsal.java", REHEARSAL)).line(place, Launcher.class);
    String classes = line.get(line.size() - 1);
    line.addAll(List.of("Rehearsal", classes, "choco", Goal.BOARDS.name(), "false"));
    line.addAll(1, List.of("-XX:DumpLoadedClassList=" + list, "-XX:TieredStopAtLevel=1"));
    Task task = Task.of(Puzzle.of(4), Goal.BOARDS);
    String request = Json.write(new ModelProcess.Request(task, false, Long.MAX_VALUE)) + "\n";
    ProgramRun.of(place, line, request, LIMITS);
    List<String> dump =
        Processes.java(
            "-Xshare:dump",
            "-XX:SharedClassListFile=" + list,
            "-XX:SharedArchiveFile=" + archive,
            "-cp",
            Processes.classPath());
    ProgramRun run = ProgramRun.of(place, dump, "", LIMITS);
    // A sandbox may run as another user.
    boolean whole =
        run.reason() == StopReason.COMPLETE && archive.toFile().setReadable(true, false);
    return whole ? Optional.of(archive) : Optional.empty();
  }
}
