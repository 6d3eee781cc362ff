package queenslab.ortools.classic.internal;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;
import queenslab.core.internal.engine.LibraryReader;
import queenslab.core.internal.engine.UserModel;

/** Reads the objects of a user's program for the classic solver. */
final class ClassicReader implements LibraryReader {
  @Override
  public UserModel.Variable describe(Object variable) {
    IntVar known = (IntVar) variable;
    return new UserModel.Variable(known.name(), known.min(), known.max());
  }

  @Override
  public Object model(UserModel.Request request) {
    return request.operand(Solver.class).orElseThrow();
  }
}
