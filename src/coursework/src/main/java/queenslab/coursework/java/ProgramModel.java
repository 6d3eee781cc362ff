package queenslab.coursework.java;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.LibraryReader;
import queenslab.core.internal.engine.Threads;
import queenslab.core.internal.engine.UserModel;
import queenslab.coursework.work.Trouble;

/** The model that someone's code has built by the time it first asks for a solution of size n. */
final class ProgramModel implements UserModel {
  private static final int SMALLEST_TELLING = 4;
  private static final int LARGEST_QUICK = 8;
  private static final Duration LONGEST_SURVEY = Duration.ofSeconds(5);

  private final UserClasses classes;
  private final Method entry;
  private final QueenFinder finder;
  private final LibraryReader library;
  private final IntFunction<String> input;
  private final Set<ModelFeature> features = ConcurrentHashMap.newKeySet();

  /** The sizes that it solves one after another, once it has been seen to ignore n. */
  private final NavigableSet<Integer> ownSizes = new ConcurrentSkipListSet<>();

  private volatile boolean squares;

  ProgramModel(
      UserClasses classes,
      Method entry,
      QueenFinder finder,
      LibraryReader library,
      IntFunction<String> input) {
    this.classes = classes;
    this.entry = entry;
    this.finder = finder;
    this.library = library;
    this.input = input;
  }

  /** Whether it is a whole program, and not a {@code build} method. */
  boolean isProgram() {
    return UserClasses.isMain(entry);
  }

  boolean has(ModelFeature feature) {
    return features.contains(feature);
  }

  boolean loopsOverSizes() {
    return ownSizes.size() > 1;
  }

  boolean hasSquares() {
    return squares;
  }

  @Override
  public Draft draft(Object blank, int n, @Nullable Object consistency) {
    ModelCapture capture =
        new ModelCapture(
            input.apply(n),
            loopsOverSizes() && ownSizes.contains(n)
                ? passingOver(n, size -> size != n)
                : ModelCapture.Listener.STOP_AT_FIRST);
    Object[] arguments =
        entry.getParameterCount() == 2
            ? new Object[] {blank, n}
            : new Object[] {blank, n, consistency};
    Optional<Object> returned =
        capture.run(isProgram() ? main(n) : () -> classes.call(entry, arguments));
    Optional<Map<ModelCapture.Site, List<Object>>> made =
        capture.request().map(request -> capture.variables(library.model(request)));
    boolean fits =
        made.flatMap(all -> finder.peek(all, n, library::describe))
            .filter(group -> group.n() == n)
            .isPresent();
    if (made.isPresent() && !fits && isProgram() && ownSizes.isEmpty() && survey(n)) {
      return draft(blank, n, consistency);
    }
    if (loopsOverSizes() && !ownSizes.contains(n)) {
      Integer quick =
          ownSizes.subSet(SMALLEST_TELLING, true, LARGEST_QUICK, true).floor(LARGEST_QUICK);
      throw Trouble.writtenFor(
          quick != null
              ? quick
              : requireNonNullElse(ownSizes.ceiling(SMALLEST_TELLING), ownSizes.last()));
    }
    VariableGroup queens =
        made.isPresent() ? finder.find(made.get(), n, library::describe) : returned(returned, n);
    if (queens.n() != n) {
      throw Trouble.writtenFor(queens.n());
    }
    squares = queens.squares();
    return new Draft(
        n, queens.variables(), squares, queens.firstColumn(), capture.request(), isProgram());
  }

  private Callable<@Nullable Object> main(int n) {
    return () -> classes.call(entry, UserClasses.mainArguments(entry, "" + n));
  }

  /** Lets the program go past the models of some sizes, and stops it at the first other one. */
  private ModelCapture.Listener passingOver(int n, IntPredicate passed) {
    return (capture, request, call) -> {
      // The variables for the smallest sizes have no shape to know the queens by.
      boolean passes =
          finder
              .peek(capture.variables(library.model(request)), n, library::describe)
              .map(queens -> passed.test(queens.n()))
              .orElseGet(() -> passed.test(1));
      Optional<Callable<@Nullable Object>> instead =
          passes ? library.passOver(request, call) : Optional.empty();
      return instead.isPresent() ? instead.get().call() : capture.stopAt(request);
    };
  }

  /** Learns the sizes of a program whose first model is not for n, and says whether n is one. */
  private boolean survey(int n) {
    long start = System.nanoTime();
    BooleanSupplier late = () -> System.nanoTime() - start > LONGEST_SURVEY.toNanos();
    IntPredicate noted =
        size -> {
          if (!late.getAsBoolean()) {
            ownSizes.add(size);
          }
          return !late.getAsBoolean();
        };
    ModelCapture capture = new ModelCapture(input.apply(n), passingOver(n, noted));
    try {
      Threads.await(Threads.start("main", () -> capture.run(main(n))), late);
    } catch (Trouble withNoSolution) {
      // A program may fail where it is given no solution, and then its sizes end there.
    }
    return loopsOverSizes() && ownSizes.contains(n);
  }

  private VariableGroup returned(Optional<Object> result, int n) {
    if (isProgram()) {
      throw new Trouble(
          Trouble.Kind.UNSUPPORTED, "given n = " + n + ", it ends without asking for a solution");
    }
    Object[] queens = (Object[]) result.orElse(new Object[0]);
    if (queens.length == 0 || Arrays.asList(queens).contains(null)) {
      throw new Trouble(
          Trouble.Kind.CRASHED,
          "the model must return one variable for each of the " + n + " rows");
    }
    return VariableGroup.of(VariableGroup.SCATTERED, List.of(queens), library::describe);
  }

  @Override
  public void notice(ModelFeature feature) {
    if (feature == ModelFeature.RESTARTING_SEARCH) {
      throw new Trouble(
          Trouble.Kind.RESTARTS,
          "its own search restarts, and so would find boards more than once");
    }
    if (feature == ModelFeature.SECOND_MODEL) {
      throw JavaWork.unusable(
          isProgram()
              ? "its queens belong to another model than the one that it solves"
              : "its build method makes a new model, so the one that it was given stays empty."
                  + " Use the method's first parameter in place of `new "
                  + entry.getParameterTypes()[0].getSimpleName()
                  + "(...)`");
    }
    features.add(feature);
  }
}
