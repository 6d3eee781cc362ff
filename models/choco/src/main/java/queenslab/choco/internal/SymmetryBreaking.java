package queenslab.choco.internal;

import java.util.List;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.nary.channeling.PropInverseChannelAC;
import org.chocosolver.solver.variables.IntVar;
import queenslab.core.internal.board.Symmetry;

/** Lex-leader constraints: of the boards that the symmetries map to each other, keep the least. */
final class SymmetryBreaking {
  private SymmetryBreaking() {}

  static void post(Model model, IntVar[] queen, List<Symmetry> symmetries) {
    int n = queen.length;
    IntVar[] rowOf = queen;
    if (symmetries.stream().anyMatch(Symmetry::transposes)) {
      rowOf = model.intVarArray("queenInColumn", n, 0, n - 1, false);
      new Constraint("channel", new PropInverseChannelAC(queen, rowOf, 0, 0)).post();
    }
    for (Symmetry symmetry : symmetries) {
      List<IntVar> image =
          symmetry.apply(List.of(queen), List.of(rowOf), x -> model.intView(-1, x, n - 1));
      model.lexLessEq(queen, image.toArray(IntVar[]::new)).post();
    }
  }
}
