package queenslab.ortools.cpsat.internal;

import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPVariable;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.LibraryReader;
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.engine.UserModel.Request;

/** Reads the objects of a user's program for CP-SAT, or for the linear solver. */
final class CpSatReader implements LibraryReader {
  @Override
  public UserModel.Variable describe(Object variable) {
    if (variable instanceof MPVariable linear) {
      return new UserModel.Variable(
          linear.name(), (long) Math.ceil(linear.lb()), (long) Math.floor(linear.ub()));
    }
    IntVar known = (IntVar) variable;
    List<Long> bounds = known.getBuilder().getDomainList();
    return new UserModel.Variable(known.getName(), bounds.get(0), bounds.get(bounds.size() - 1));
  }

  @Override
  public Object model(Request request) {
    return request.operands().get(request.operand(MPSolver.class).isPresent() ? 0 : 1);
  }

  @Override
  public Optional<Callable<@Nullable Object>> passOver(
      Request request, Callable<@Nullable Object> call) {
    return request.operand(CpSolver.class).map(solver -> () -> CpSolverStatus.UNKNOWN);
  }
}
