package queenslab.ortools.classic.internal;

import com.google.ortools.constraintsolver.Constraint;
import com.google.ortools.constraintsolver.ConstraintSolverParameters;
import com.google.ortools.constraintsolver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The solver has no list of its constraints that Java can read, so this one keeps its own. A user's
 * program is made to create it in place of a plain solver.
 */
public class ListingSolver extends Solver {
  private static final Pattern GLOBAL = Pattern.compile("(\\w++)\\((?![-\\d(])");
  private static final Pattern DOMAIN = Pattern.compile("\\(-?\\d++[ .]");

  final List<Constraint> posted = new ArrayList<>();

  public ListingSolver(String name) {
    super(name);
  }

  public ListingSolver(String name, ConstraintSolverParameters parameters) {
    super(name, parameters);
  }

  @Override
  public void addConstraint(Constraint constraint) {
    posted.add(constraint);
    super.addConstraint(constraint);
  }

  /** A constraint describes itself as {@code Name(...)}, or as {@code x(0..7) != y(0..7)}. */
  static Stream<String> nameOf(Constraint constraint) {
    String text = constraint.toString();
    Matcher global = GLOBAL.matcher(text);
    if (global.lookingAt()) {
      return Stream.of(global.group(1));
    }
    if (text.contains(" == ") && DOMAIN.matcher(text).results().count() == 2) {
      return Stream.empty();
    }
    return Stream.of(text.contains(" != ") ? "NotEqual" : "Linear");
  }
}
