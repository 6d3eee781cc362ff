package queenslab.choco.internal;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.ParallelPortfolio;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.variables.IntVar;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.LibraryReader;
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.engine.UserModel.Request;

/** Reads the objects of a user's Choco program. */
final class ChocoReader implements LibraryReader {
  private static final int BRIEF_SEARCH_FAILURES = 1000;

  @Override
  public UserModel.Variable describe(Object variable) {
    IntVar known = (IntVar) variable;
    return new UserModel.Variable(known.getName(), known.getLB(), known.getUB());
  }

  @Override
  public Model model(Request request) {
    return request
        .operand(ParallelPortfolio.class)
        .map(portfolio -> portfolio.getModels().get(0))
        .orElseGet(() -> request.operand(Solver.class).orElseThrow().getModel());
  }

  @Override
  public Optional<Callable<@Nullable Object>> passOver(
      Request request, Callable<@Nullable Object> call) {
    Solver solver = model(request).getSolver();
    solver.log().remove(System.out);
    solver.limitSolution(1);
    solver.limitFail(BRIEF_SEARCH_FAILURES);
    return Optional.of(call);
  }
}
