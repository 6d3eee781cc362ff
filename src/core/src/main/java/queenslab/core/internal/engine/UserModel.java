package queenslab.core.internal.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A user's code for a solver library, which that library's engine, the host, runs in place of its
 * own listings. The library's objects pass through as plain objects, and only the host looks inside
 * them.
 */
public interface UserModel {
  /**
   * Runs the code until it has a model for n.
   *
   * @param blank the library's empty model, for a {@code build} method to fill
   */
  Draft draft(Object blank, int n, @Nullable Object consistency);

  /** Hears what the host found in the model, or did to it, so that the report can say so. */
  void notice(ModelFeature feature);

  /** How many variables and constraints a model has. Those that we add come after the user's. */
  record Size(int variables, int constraints) {}

  /** A variable's name and bounds. */
  record Variable(String name, long min, long max) {}

  /** A call that asks for a solution. The first operand is the object that it was called on. */
  record Request(String method, List<Object> operands) {
    public <T> Optional<T> operand(Class<T> type) {
      return operands.stream().filter(type::isInstance).map(type::cast).findFirst();
    }
  }

  /**
   * A model as the user's code left it.
   *
   * @param variables the n queens, or the n × n Boolean squares line by line
   * @param firstColumn the value of a queen in the first column
   * @param request where the code was stopped, unless it ran to its end
   * @param program whether the code is a whole program, which made its own model
   */
  record Draft(
      int n,
      List<Object> variables,
      boolean squares,
      int firstColumn,
      Optional<Request> request,
      boolean program) {
    public <V> List<V> variables(Class<V> type) {
      return variables.stream().map(type::cast).toList();
    }

    public Draft with(UnaryOperator<Object> counterpart) {
      return new Draft(
          n, variables.stream().map(counterpart).toList(), squares, firstColumn, request, program);
    }

    public <V> List<V> row(int row, Class<V> type) {
      return variables.subList(row * n, row * n + n).stream().map(type::cast).toList();
    }

    /**
     * A row's queen is the sum of its squares times these weights, less n. That rules out no
     * solution: a row with no queen, or with several, gives a column that is off the board.
     */
    public int[] weights() {
      return IntStream.range(n, 2 * n).toArray();
    }
  }

  /** What may be worth saying about a model. */
  enum ModelFeature {
    OWN_SEARCH,
    DEFAULT_SEARCH,
    SEARCH_REPLACED,
    RESTARTS_DROPPED,
    RESTARTING_SEARCH,
    LOOSE_VARIABLES,
    LINEAR,
    UNPOSTED,
    OBJECTIVE,
    SECOND_MODEL
  }
}
