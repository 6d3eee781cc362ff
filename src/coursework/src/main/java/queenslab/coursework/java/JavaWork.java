package queenslab.coursework.java;

import static java.util.stream.Collectors.joining;
import static queenslab.coursework.work.Trouble.unusable;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.worker.Processes;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.LibraryCalls;
import queenslab.core.internal.text.Text;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.PrintingProgram;
import queenslab.coursework.program.Protocol;
import queenslab.coursework.work.Submission;
import queenslab.coursework.work.Submission.Reading;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/** Someone's compiled Java, and the ways in which it can be entered. Making one runs none of it. */
public final class JavaWork {
  private static final Task TRIAL = Task.of(Puzzle.of(7), Goal.BOARDS);

  private final Map<String, byte[]> code;
  private final Optional<Engine> host;
  private final UserClasses classes;

  JavaWork(Map<String, byte[]> code, Optional<Engine> host) {
    this.code = code;
    this.host = host;
    classes = new UserClasses(code, host.flatMap(Engine::calls));
  }

  public static JavaWork compile(Map<String, String> sources) {
    List<Engine> hosts = hostsFor(sources);
    Stream<String> versions = hosts.stream().flatMap(engine -> engine.library().stream());
    Map<String, byte[]> code =
        Compilation.of(sources).require(versions.distinct().collect(joining(" and ")));
    if (hosts.size() > 1) {
      throw unusable("it must import just one of Choco, CP-SAT and the classic solver");
    }
    return new JavaWork(code, hosts.stream().findFirst());
  }

  /** The engines whose library the code mentions. */
  public static List<Engine> hostsFor(Map<String, String> sources) {
    String code = Compilation.code(String.join("\n", sources.values()));
    return Contenders.engines().stream()
        .filter(engine -> engine.calls().filter(calls -> calls.isMentionedIn(code)).isPresent())
        .toList();
  }

  public Optional<Engine> host() {
    return host;
  }

  public boolean hasBuilder() {
    return builder().isPresent();
  }

  public boolean hasMain() {
    return main().isPresent();
  }

  /** Whether it can only be started as a program, and have its output read. */
  public boolean isPlainProgram() {
    return host.isEmpty() && classes.methods(LeetCodeMethod::fits).isEmpty() && hasMain();
  }

  /** Its {@code main}, in a JVM of its own for each run. */
  public Work program(Place place, Protocol protocol) {
    String main = main().orElseThrow().getDeclaringClass().getName();
    return new PrintingProgram(
        place, line(place, Launcher.class, main, PrintingProgram.N), protocol);
  }

  /** The line that starts a class of ours in a new JVM, with the folder of these classes. */
  List<String> line(Place place, Class<?> start, String... arguments) {
    List<String> line = new ArrayList<>(place.java());
    line.addAll(
        List.of(
            "-XX:-UsePerfData",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-Dsun.misc.unsafe.memory.access=allow",
            "-Djava.awt.headless=true",
            "-Dfile.encoding=UTF-8"));

    ClassArchive.file()
        .ifPresent(file -> line.addAll(List.of("-XX:SharedArchiveFile=" + file, "-Xlog:cds*=off")));
    if (Runtime.version().feature() >= 24) {
      // This silences a warning, and would only slow an older Java's start.
      line.add("--enable-native-access=ALL-UNNAMED");
    }
    line.addAll(List.of("-cp", Processes.classPath(), start.getName(), "" + place.save(code)));
    line.addAll(List.of(arguments));
    return line;
  }

  /** Its model, or else its LeetCode method, to run in this JVM. This runs some of its code. */
  public Work inThisJvm(
      String words, Optional<String> queens, Goal goal, IntFunction<String> input) {
    return host.isPresent()
        ? model(Contenders.parse(host.get().name() + words), queens, input)
        : leetCodeMethod(goal);
  }

  private Work leetCodeMethod(Goal goal) {
    List<Method> all =
        prefer(
            classes.methods(one -> LeetCodeMethod.fits(one) || LeetCodeMethod.givesGrids(one)),
            LeetCodeMethod::fits);
    if (all.isEmpty()) {
      throw unusable(
          "it has nothing to run. It needs a `main`, LeetCode's `solveNQueens(int)` or"
              + " `totalNQueens(int)`, or a solver's `build` method as `queens show choco` prints");
    }
    Method method =
        prefer(all, one -> one.getReturnType().isPrimitive() != goal.deliversBoards()).get(0);
    String which = method.getDeclaringClass().getSimpleName() + "." + method.getName();
    return new LeetCodeMethod(classes, method, all.size() > 1 ? which : "");
  }

  /**
   * A file with both is judged by its main. Only where that cannot take n, or just breaks
   * symmetries, may a build method that gives the right boards stand in.
   */
  private Work model(EngineContender engine, Optional<String> queens, IntFunction<String> input) {
    Optional<Method> main = main().filter(method -> classes.sites().asks());
    Optional<Method> build = builder();
    if (main.isEmpty() && build.isEmpty()) {
      String api = modelClass().replaceAll(".*\\.", "");
      throw unusable(
          "it has no `main` that asks the solver for a solution, and no method like `static IntVar[] build(%s model, int n)` that returns the queens. `queens show %s` prints one"
              .formatted(api, engine.engine().name()));
    }
    Function<Method, Work> open = entry -> new SolverProgram(classes, entry, engine, queens, input);
    if (main.isEmpty() || build.isEmpty()) {
      return open.apply(main.or(() -> build).orElseThrow());
    }
    Task trial = engine.suits(TRIAL) ? TRIAL : Task.of(TRIAL.puzzle(), Goal.FIRST);
    Supplier<Work> byMain = () -> open.apply(main.get());
    boolean givesWay =
        !passes(byMain, trial, Reading.AS_MODELLED).orElse(false)
            && passes(byMain, trial, Reading.UP_TO_SYMMETRY).orElse(true)
            && passes(() -> open.apply(build.get()), trial, Reading.AS_MODELLED).orElse(false);
    return open.apply(givesWay ? build.get() : main.get());
  }

  /** Nothing if the work cannot be tried. */
  private static Optional<Boolean> passes(Supplier<Work> work, Task trial, Reading reading) {
    try {
      Submission submission = new Submission("", "", work.get(), null, reading);
      SoloRun run = new SoloRun(submission, trial, SolverProgram.TRIAL, board -> {});
      return Optional.of(run.judge(run.run()).isEmpty());
    } catch (BadInputException | Trouble e) {
      return Optional.empty();
    }
  }

  private Optional<Method> main() {
    List<Method> mains =
        prefer(classes.methods(UserClasses::isMain), main -> main.getParameterCount() == 1);
    List<Method> likeliest =
        prefer(mains, main -> main.getDeclaringClass().getName().matches("(?i).*queen[^.]*"));
    if (likeliest.size() > 1) {
      List<String> names = likeliest.stream().map(m -> m.getDeclaringClass().getName()).toList();
      throw unusable("it has a `main` in each of " + Text.list(names, "and") + ". Keep one");
    }
    return likeliest.stream().findFirst();
  }

  private Optional<Method> builder() {
    List<Method> builders =
        prefer(classes.methods(this::isBuilder), method -> method.getName().equals("build"));
    return builders.size() == 1 ? Optional.of(builders.get(0)) : Optional.empty();
  }

  private boolean isBuilder(Method method) {
    Class<?>[] types = method.getParameterTypes();
    return Modifier.isStatic(method.getModifiers())
        && method.getReturnType().getSimpleName().equals("IntVar[]")
        && (types.length == 2
            || (types.length == 3 && (types[2] == String.class || types[2] == boolean.class)))
        && types[0].getName().equals(modelClass())
        && types[1] == int.class;
  }

  private String modelClass() {
    return host.flatMap(Engine::calls).map(LibraryCalls::model).orElse("");
  }

  public static <T> List<T> prefer(List<T> all, Predicate<T> better) {
    List<T> best = all.stream().filter(better).toList();
    return best.isEmpty() ? all : best;
  }
}
