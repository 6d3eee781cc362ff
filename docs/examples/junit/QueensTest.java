import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;
import org.junit.jupiter.api.Test;
import queenslab.testing.QueensAssert;

class QueensTest {
  static List<int[]> solve(int n) {
    Model model = new Model();
    IntVar[] queen = model.intVarArray(n, 0, n - 1);
    for (int slope : List.of(-1, 0, 1)) {
      IntVar[] line = new IntVar[n];
      Arrays.setAll(line, row -> model.offset(queen[row], slope * row));
      model.allDifferent(line).post();
    }
    List<int[]> boards = new ArrayList<>();
    while (model.getSolver().solve()) {
      boards.add(Arrays.stream(queen).mapToInt(IntVar::getValue).toArray());
    }
    return boards;
  }

  @Test
  void findsEveryBoard() {
    QueensAssert.assertAllBoards(4, 8, QueensTest::solve);
  }
}
