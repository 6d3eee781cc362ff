package queenslab.coursework.java;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.LibraryCalls;
import queenslab.core.internal.engine.ModelHost;
import queenslab.core.internal.text.Text;

/** A user's compiled Java, and the method by which it is entered. Making one runs none of it. */
public final class JavaWork {
  private final Compilation compiled;
  private final Optional<ModelHost> host;
  private final UserClasses classes;

  public JavaWork(Map<String, String> sources) {
    compiled = Compilation.of(sources);
    if (!compiled.succeeded()) {
      String versions =
          hostsFor(sources).stream()
              .flatMap(engine -> engine.library().stream())
              .distinct()
              .collect(joining(" and "));
      boolean missing =
          compiled
              .errors()
              .matches(
                  "(?s).*error: (cannot find symbol|package \\S+ does not exist|incompatible"
                      + " types|no suitable|.* cannot be applied).*");
      throw new BadInputException(
          "it does not compile:\n"
              + compiled.errors()
              + (missing && !versions.isEmpty()
                  ? "\nIt is compiled against "
                      + versions
                      + ". Code for another version may use other names."
                  : ""));
    }
    List<ModelHost> hosts = hostsFor(sources);
    if (hosts.size() > 1) {
      throw new BadInputException(
          "it must import just one of Choco, CP-SAT and the classic solver");
    }
    host = hosts.stream().findFirst();
    classes = new UserClasses(compiled, host.map(ModelHost::calls).orElse(LibraryCalls.NONE));
  }

  /** The engines whose library the code mentions. */
  public static List<ModelHost> hostsFor(Map<String, String> sources) {
    String code = Compilation.code(String.join("\n", sources.values()));
    return Contenders.engines().stream()
        .filter(ModelHost.class::isInstance)
        .map(ModelHost.class::cast)
        .filter(engine -> engine.calls().isMentionedIn(code))
        .toList();
  }

  public boolean hasBuilder() {
    return builder().isPresent();
  }

  /** Whether it can only be started as a program, and have its output read. */
  public boolean isPlainProgram() {
    return host.isEmpty() && classes.methods(LeetCodeMethod::fits).isEmpty() && main().isPresent();
  }

  /** The line that starts a plain program in a JVM of its own. */
  public List<String> commandLine() {
    return PlainProgram.line(compiled, main().orElseThrow(), classes.sites());
  }

  public Submission leetCodeMethod(String name, Goal goal) {
    List<Method> all =
        prefer(
            classes.methods(one -> LeetCodeMethod.fits(one) || LeetCodeMethod.givesGrids(one)),
            LeetCodeMethod::fits);
    if (all.isEmpty()) {
      throw new BadInputException(
          "it has nothing to run. It needs a `main`, LeetCode's `solveNQueens(int)` or"
              + " `totalNQueens(int)`, or a solver's `build` method as `queens show choco`"
              + " prints.");
    }
    Method method =
        prefer(all, one -> one.getReturnType().isPrimitive() != goal.deliversBoards()).get(0);
    String which = method.getDeclaringClass().getSimpleName() + "." + method.getName();
    return new LeetCodeMethod(name, classes, method, all.size() > 1 ? which : "");
  }

  /**
   * A file with both is judged by its main. Only where that cannot take n, or just breaks
   * symmetries, may a build method that gives the right boards stand in.
   */
  public Submission solverProgram(String name, EngineContender engine, Optional<String> queens) {
    Optional<Method> main = main().filter(method -> classes.sites().asks());
    Optional<Method> build = builder();
    if (main.isEmpty() && build.isEmpty()) {
      throw new BadInputException(
          "it has no `main` that asks the solver for a solution, and no method like `static"
              + " IntVar[] build("
              + host.orElseThrow().modelApi().replaceAll(".*\\.", "")
              + " model, int n)` that returns the queens. `queens show "
              + engine.engine().name()
              + "` prints one.");
    }
    Method entry = main.or(() -> build).orElseThrow();
    if (main.isPresent()
        && build.isPresent()
        && trial(main.get(), engine, queens) == Trial.PARTIAL
        && trial(build.get(), engine, queens) == Trial.RIGHT) {
      entry = build.get();
    }
    return SolverProgram.of(name, classes, entry, engine, queens);
  }

  private Trial trial(Method entry, EngineContender engine, Optional<String> queens) {
    try {
      return SolverProgram.of("", classes, entry, engine, queens).smallTrial();
    } catch (BadInputException | IllegalStateException | ProgramFailure e) {
      return Trial.PARTIAL;
    }
  }

  private Optional<Method> main() {
    List<Method> mains =
        prefer(classes.methods(UserClasses::isMain), main -> main.getParameterCount() == 1);
    List<Method> likeliest =
        prefer(mains, main -> main.getDeclaringClass().getName().matches("(?i).*queen[^.]*"));
    if (likeliest.size() > 1) {
      throw new BadInputException(
          "it has a `main` in each of "
              + Text.list(
                  likeliest.stream().map(main -> main.getDeclaringClass().getName()).toList(),
                  "and")
              + ". Keep one.");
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
        && types[0].getName().equals(host.map(ModelHost::modelApi).orElse(""))
        && types[1] == int.class;
  }

  public static <T> List<T> prefer(List<T> all, Predicate<T> better) {
    List<T> best = all.stream().filter(better).toList();
    return best.isEmpty() ? all : best;
  }
}
