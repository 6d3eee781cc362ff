package queenslab.coursework.java;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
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
import queenslab.core.internal.engine.UserModel.Request;
import queenslab.coursework.java.ModelCapture.Listener;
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
      Optional<String> named,
      LibraryReader library,
      IntFunction<String> input) {
    this.classes = classes;
    this.entry = entry;
    finder = new QueenFinder(named, library);
    this.library = library;
    this.input = input;
  }

  /** Whether it is a whole program, and not a {@code build} method. */
  boolean isProgram() {
    return UserClasses.isMain(entry);
  }

  QueenFinder finder() {
    return finder;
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
    boolean comesToIt = loopsOverSizes() && ownSizes.contains(n);
    Listener listener = comesToIt ? passingOver(n, size -> size != n) : Listener.STOP_AT_FIRST;
    ModelCapture capture = new ModelCapture(input.apply(n), listener);
    Object[] arguments =
        entry.getParameterCount() == 2
            ? new Object[] {blank, n}
            : new Object[] {blank, n, consistency};
    Optional<Object> returned =
        capture.run(isProgram() ? main(n) : () -> classes.call(entry, arguments));
    Optional<Request> request = capture.request();
    int built =
        request.flatMap(one -> finder.peek(capture, one, n)).map(VariableGroup::n).orElse(0);
    if (request.isPresent() && built != n && isProgram() && ownSizes.isEmpty() && survey(n)) {
      return draft(blank, n, consistency);
    }
    if (loopsOverSizes() && !ownSizes.contains(n)) {
      NavigableSet<Integer> telling = ownSizes.tailSet(SMALLEST_TELLING, true);
      int least = telling.isEmpty() ? ownSizes.last() : telling.first();
      throw Trouble.writtenFor(requireNonNullElse(telling.floor(LARGEST_QUICK), least));
    }
    VariableGroup queens =
        request.isPresent() ? finder.find(capture, request.get(), n) : returned(returned, n);
    if (queens.n() != n) {
      throw Trouble.writtenFor(queens.n());
    }
    squares = queens.squares();
    return new Draft(n, queens.variables(), squares, queens.firstColumn(), request, isProgram());
  }

  private Callable<@Nullable Object> main(int n) {
    return () -> classes.call(entry, UserClasses.mainArguments(entry, "" + n));
  }

  /** Lets the program go past the models of some sizes, and stops it at the first other one. */
  private Listener passingOver(int n, IntPredicate passed) {
    return (capture, request, call) -> {
      // The variables for the smallest sizes have no shape to know the queens by.
      int size = finder.peek(capture, request, n).map(VariableGroup::n).orElse(1);
      Optional<Callable<@Nullable Object>> instead =
          passed.test(size) ? library.passOver(request, call) : Optional.empty();
      return instead.isPresent() ? instead.get().call() : capture.stopAt(request);
    };
  }

  /** Learns the sizes of a program whose first model is not for n, and says whether n is one. */
  private boolean survey(int n) {
    long start = System.nanoTime();
    BooleanSupplier late = () -> System.nanoTime() - start > LONGEST_SURVEY.toNanos();
    IntPredicate noted =
        size -> {
          if (late.getAsBoolean()) {
            return false;
          }
          ownSizes.add(size);
          return true;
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
    return finder.scattered(List.of(queens));
  }

  @Override
  public void notice(ModelFeature feature) {
    if (feature == ModelFeature.RESTARTING_SEARCH) {
      throw new Trouble(
          Trouble.Kind.RESTARTS,
          "its own search restarts, and so would find boards more than once");
    }
    if (feature == ModelFeature.SECOND_MODEL) {
      throw Trouble.unusable(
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
