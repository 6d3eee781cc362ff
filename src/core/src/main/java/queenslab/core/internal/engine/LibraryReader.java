package queenslab.core.internal.engine;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Looks inside a solver library's objects, which pass through other code as plain objects. */
public interface LibraryReader {
  UserModel.Variable describe(Object variable);

  /** The model that a request solves. */
  Object model(UserModel.Request request);

  /**
   * What to do in place of a call that solves a size that is not wanted, so that the program goes
   * on to its next. There is nothing if the library's native code could crash on that.
   */
  default Optional<Callable<@Nullable Object>> passOver(
      UserModel.Request request, Callable<@Nullable Object> call) {
    return Optional.empty();
  }
}
