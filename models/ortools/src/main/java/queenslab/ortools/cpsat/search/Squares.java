package queenslab.ortools.cpsat.search;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import java.util.stream.IntStream;

/** The Boolean model's variables for the squares, row by row. They are the ones with no name. */
public final class Squares {
  public static IntVar[] squares(CpModel model) {
    return IntStream.range(0, model.model().getVariablesCount())
        .mapToObj(model::getIntVarFromProtoIndex)
        .filter(variable -> variable.getName().isEmpty())
        .toArray(IntVar[]::new);
  }
}
