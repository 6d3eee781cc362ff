package queenslab.core.internal.engine;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A user's static method that builds a model and returns the queens.
 *
 * @param method takes the solver's model object, n, and optionally the consistency
 */
public record UserModel(Method method) {
  public boolean takesConsistency() {
    return method.getParameterCount() == 3;
  }

  /** Builds the model. The consistency is passed on only if the method has a parameter for it. */
  public <V> V[] build(Class<V[]> type, Object model, int n, @Nullable Object consistency) {
    Object built;
    try {
      built =
          takesConsistency()
              ? method.invoke(null, model, n, consistency)
              : method.invoke(null, model, n);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof OutOfMemoryError error) {
        throw error;
      }
      throw new IllegalStateException("the model threw " + e.getCause(), e.getCause());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    V[] queens = type.cast(built);
    if (queens == null || queens.length != n || Arrays.asList(queens).contains(null)) {
      throw new IllegalStateException(
          "the model must return one variable for each of the " + n + " rows");
    }
    return queens;
  }
}
