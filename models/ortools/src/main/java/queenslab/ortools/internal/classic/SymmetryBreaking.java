package queenslab.ortools.internal.classic;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;
import java.util.List;
import queenslab.core.internal.board.Symmetry;

/** Lex-leader constraints: of the boards that the symmetries map to each other, keep the least. */
final class SymmetryBreaking {
  private SymmetryBreaking() {}

  static void post(Solver solver, IntVar[] queen, List<Symmetry> symmetries) {
    int n = queen.length;
    IntVar[] rowOf = queen;
    if (symmetries.stream().anyMatch(Symmetry::transposes)) {
      rowOf = solver.makeIntVarArray(n, 0, n - 1, "queenInColumn");
      solver.addConstraint(solver.makeInversePermutationConstraint(queen, rowOf));
    }
    for (Symmetry symmetry : symmetries) {
      List<IntVar> image =
          symmetry.apply(
              List.of(queen), List.of(rowOf), x -> solver.makeDifference(n - 1, x).var());
      solver.addConstraint(solver.makeLexicalLessOrEqual(queen, image.toArray(IntVar[]::new)));
    }
  }
}
