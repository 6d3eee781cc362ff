package queenslab.coursework.java;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.core.Limits;
import queenslab.core.internal.engine.Follower;
import queenslab.core.internal.engine.LibraryCalls;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.engine.UserModel.Draft;
import queenslab.core.internal.engine.UserModel.ModelFeature;

/** The model that a user's code has built by the time it first asks for a solution of size n. */
final class ProgramModel implements UserModel {
  static final String NO_REQUEST = ", it ends without asking for a solution";

  private static final int SMALLEST_TELLING = 4;
  private static final int LARGEST_QUICK = 8;
  private static final Limits FIRST_RUN_LIMITS = Limits.NONE.withTime(Duration.ofSeconds(5));

  private final UserClasses classes;
  private final Method entry;
  private final QueenFinder finder;
  private final LibraryCalls library;
  private final IntFunction<UnsupportedException> writtenFor;
  private final Set<ModelFeature> features = ConcurrentHashMap.newKeySet();

  /** The sizes that it has been seen to come to after others, as a loop over sizes does. */
  private final Set<Integer> laterSizes = ConcurrentHashMap.newKeySet();

  private volatile boolean hasOneSize;
  private volatile boolean squares;

  /** {@code writtenFor} refuses a size, given the one that the code builds in its place. */
  ProgramModel(
      UserClasses classes,
      Method entry,
      QueenFinder finder,
      LibraryCalls library,
      IntFunction<UnsupportedException> writtenFor) {
    this.classes = classes;
    this.entry = entry;
    this.finder = finder;
    this.library = library;
    this.writtenFor = writtenFor;
  }

  /** Whether it is a whole program, and not a {@code build} method. */
  boolean isProgram() {
    return UserClasses.isMain(entry);
  }

  boolean has(ModelFeature feature) {
    return features.contains(feature);
  }

  boolean loopsOverSizes() {
    return !laterSizes.isEmpty();
  }

  boolean hasSquares() {
    return squares;
  }

  OwnRun ownRun(int n, long mostBoards) {
    return new OwnRun(n, mostBoards, finder, library.follower().get());
  }

  @Override
  public Draft draft(Object blank, int n, @Nullable Object consistency) {
    Follower follower = library.follower().get();
    ModelCapture capture =
        laterSizes.contains(n)
            ? ownRun(n, 0).capture()
            : new ModelCapture(n, ModelCapture.Listener.STOP_AT_FIRST);
    Object[] arguments =
        entry.getParameterCount() == 2
            ? new Object[] {blank, n}
            : new Object[] {blank, n, consistency};
    Optional<Object> returned =
        capture.run(isProgram() ? main(n) : () -> classes.call(entry, arguments));
    Optional<Map<ModelCapture.Site, List<Object>>> made =
        capture.request().map(request -> capture.variables(follower.models(request).get(0)));
    boolean fits =
        made.flatMap(all -> finder.peek(all, n, follower::describe))
            .filter(group -> group.n() == n)
            .isPresent();
    if (made.isPresent()
        && !fits
        && isProgram()
        && !hasOneSize
        && !laterSizes.contains(n)
        && comesLater(n)) {
      return draft(blank, n, consistency);
    }
    VariableGroup queens =
        made.isPresent()
            ? finder.find(made.get(), n, follower::describe)
            : returned(returned, n, follower::describe);
    if (queens.n() != n) {
      throw writtenFor.apply(queens.n());
    }
    squares = queens.squares();
    return new Draft(
        n,
        queens.variables(),
        queens.squares(),
        queens.firstColumn(),
        capture.request(),
        isProgram());
  }

  Callable<@Nullable Object> main(int n) {
    return () -> classes.call(entry, UserClasses.mainArguments(entry, "" + n));
  }

  /** Lets a program whose first model is not for n go on, to see whether it comes to n. */
  private boolean comesLater(int n) {
    OwnRun firstRun = ownRun(n, 0);
    firstRun.run(main(n), FIRST_RUN_LIMITS);
    if (firstRun.reachedItsSize()) {
      return laterSizes.add(n);
    }
    SortedSet<Integer> telling = firstRun.otherSizes().tailSet(SMALLEST_TELLING);
    hasOneSize = firstRun.otherSizes().size() < 2;
    if (!hasOneSize && !telling.isEmpty()) {
      throw writtenFor.apply(
          telling.first() > LARGEST_QUICK
              ? telling.first()
              : telling.headSet(LARGEST_QUICK + 1).last());
    }
    return false;
  }

  private VariableGroup returned(
      Optional<Object> result, int n, Function<Object, Variable> describe) {
    if (isProgram()) {

      throw new UnsupportedException("given n = " + n + NO_REQUEST);
    }
    Object[] queens = (Object[]) result.orElse(new Object[0]);
    if (queens.length == 0 || Arrays.asList(queens).contains(null)) {
      throw new IllegalStateException(
          "the model must return one variable for each of the " + n + " rows");
    }
    return VariableGroup.of(VariableGroup.SCATTERED, List.of(queens), describe);
  }

  @Override
  public void notice(ModelFeature feature) {
    if (feature == ModelFeature.SECOND_MODEL) {
      throw new BadInputException(
          isProgram()
              ? "its queens belong to another model than the one that it solves"
              : "its build method makes a new model, so the one that it was given stays empty."
                  + " Use the method's first parameter in place of `new "
                  + entry.getParameterTypes()[0].getSimpleName()
                  + "(...)`.");
    }
    features.add(feature);
  }
}
