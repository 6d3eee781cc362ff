package queenslab.ortools.cpsat.internal;

import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPVariable;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.SatParameters;
import com.google.protobuf.Message;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.engine.UserModel.Draft;
import queenslab.core.internal.engine.UserModel.ModelFeature;
import queenslab.ortools.cpsat.search.VariableOrder;

/** Adopts a user's CP-SAT model for one run. */
final class UsersFormulation {

  private final UserModel user;
  final IntVar[] queen;

  /** What the user made, before anything of ours was added. */
  final UserModel.Size posted;

  /** Puts the user's model into ours, and its way of branching into the parameters. */
  UsersFormulation(Settings settings, CpModel model, int n, SatParameters.Builder parameters) {
    user = settings.user().orElseThrow();
    Draft draft = user.draft(model, n, null);
    Optional<MPSolver> linear = draft.request().flatMap(request -> request.operand(MPSolver.class));
    Optional<CpSolver> theirs = draft.request().flatMap(request -> request.operand(CpSolver.class));
    if (theirs.isPresent() && theirs.get().getParameters().hasSearchBranching()) {
      parameters.setSearchBranching(theirs.get().getParameters().getSearchBranching());
    }
    if (linear.isPresent()) {
      LinearModel.copy(linear.get().exportModelToProto(), model);
      draft =
          draft.with(variable -> model.getIntVarFromProtoIndex(((MPVariable) variable).index()));
      user.notice(ModelFeature.LINEAR);
    } else if (draft.program()) {
      // A model is just a message, and a variable is its place in it, so a copy will do.
      CpModel own = draft.request().orElseThrow().operand(CpModel.class).orElseThrow();
      model.getBuilder().mergeFrom(own.model());
    }
    posted = CpSatRun.sizeOf(model);
    List<IntVar> variables = draft.variables(IntVar.class);
    if (variables.stream()
        .anyMatch(one -> one.getIndex() >= model.getBuilder().getVariablesCount())) {
      user.notice(ModelFeature.SECOND_MODEL);
    }
    if (model.hasObjective()) {
      user.notice(ModelFeature.OBJECTIVE);
    }
    if (draft.program()) {
      fixLooseVariables(model, variables);
    }
    chooseSearch(model, settings);
    Draft adopted = draft;
    queen =
        IntStream.range(0, n).mapToObj(row -> queen(model, adopted, row)).toArray(IntVar[]::new);
  }

  private static IntVar queen(CpModel model, Draft draft, int row) {
    int n = draft.n();
    if (draft.squares()) {
      long[] weights = Arrays.stream(draft.weights()).asLongStream().toArray();
      IntVar queen = model.newIntVar(-n, Arrays.stream(weights).sum(), "");
      IntVar[] squares = draft.row(row, IntVar.class).toArray(IntVar[]::new);
      model.addEquality(LinearExpr.weightedSum(squares, weights), LinearExpr.affine(queen, 1, n));
      return queen;
    }
    IntVar own = model.getIntVarFromProtoIndex(((IntVar) draft.variables().get(row)).getIndex());
    int first = draft.firstColumn();
    if (first == 0) {
      return own;
    }
    UserModel.Variable bounds = new CpSatReader().describe(own);
    IntVar queen = model.newIntVar(bounds.min() - first, bounds.max() - first, "");
    model.addEquality(own, LinearExpr.affine(queen, 1, first));
    return queen;
  }

  /** Leftover variables would only repeat each board, perhaps millions of times. */
  private void fixLooseVariables(CpModel model, List<IntVar> queens) {
    BitSet used = new BitSet();
    queens.forEach(queen -> used.set(queen.getIndex()));
    mark(model.getBuilder().getConstraintsList(), used);
    for (int index = 0; index < model.getBuilder().getVariablesCount(); index++) {
      IntVar variable = model.getIntVarFromProtoIndex(index);
      UserModel.Variable bounds = new CpSatReader().describe(variable);
      if (!used.get(index) && bounds.min() < bounds.max()) {
        model.addEquality(variable, bounds.min());
        user.notice(ModelFeature.LOOSE_VARIABLES);
      }
    }
  }

  /** In a constraint, numbers are longs, and variables are ints. A negated one is -index - 1. */
  private static void mark(Object part, BitSet used) {
    if (part instanceof Integer index) {
      used.set(Math.max(index, -index - 1));
    } else if (part instanceof List<?> items) {
      items.forEach(item -> mark(item, used));
    } else if (part instanceof Message message) {
      message.getAllFields().values().forEach(field -> mark(field, used));
    }
  }

  private void chooseSearch(CpModel model, Settings settings) {
    boolean own = model.getBuilder().getSearchStrategyCount() > 0;
    if (!settings.isNamed(VariableOrder.class)) {
      user.notice(own ? ModelFeature.OWN_SEARCH : ModelFeature.DEFAULT_SEARCH);
    } else if (own) {
      model.getBuilder().clearSearchStrategy();
      user.notice(ModelFeature.SEARCH_REPLACED);
    }
  }
}
