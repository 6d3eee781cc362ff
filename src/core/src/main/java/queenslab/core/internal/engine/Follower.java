package queenslab.core.internal.engine;

import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows one run of a user's program into a solver library. The library's objects pass through as
 * plain objects, and only the follower looks inside them.
 */
public interface Follower extends AutoCloseable {
  UserModel.Variable describe(Object variable);

  /** The model that a request solves, or each model of a portfolio. */
  List<Object> models(UserModel.Request request);

  /** Makes the call as the program wrote it, and tells each model's observer what it finds. */
  @Nullable Object follow(
      UserModel.Request request,
      Callable<@Nullable Object> call,
      Function<Object, Observer> observers)
      throws Exception;

  /** The library has called the program back, from native code, with a solution. */
  default void calledBack(Object callback) {}

  /** Ends any search that the program has left open. */
  @Override
  default void close() {}

  /** Hears of the searches of one model. */
  interface Observer {
    void searchStarts();

    /** A variable that the solution leaves open has no value. */
    void solution(Function<Object, OptionalLong> valueOf);

    /** The search has shown that it has no more solutions, and no limit has cut it short. */
    void exhausted();

    boolean shouldStop();
  }
}
