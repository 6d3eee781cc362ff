package queenslab.core.internal.engine;

import java.util.regex.Pattern;

/**
 * What the calls of a solver library mean, for capturing a user's model. Names are written as in
 * class files, with slashes, and are matched by regular expressions.
 *
 * @param library the package that holds the library's classes
 * @param model the library's class that holds a model, named as in Java
 * @param requests the methods that ask for a solution, as {@code Class.method}
 * @param constraints the classes of constraints that do nothing until they are posted
 * @param tidying the methods that end a search or free a model
 */
public record LibraryCalls(
    String library,
    String model,
    String requests,
    String constraints,
    String tidying,
    LibraryReader reader) {

  public boolean isMentionedIn(String code) {
    return Pattern.compile(library.replace("/", "\\.") + "\\.").matcher(code).find();
  }

  public boolean asksForSolution(String call) {
    return call.matches(library + "/(" + requests + ")");
  }

  public boolean tidiesUp(String call) {
    return call.matches(library + "/(" + tidying + ")");
  }

  public boolean isConstraint(String descriptor) {
    return descriptor.matches("L" + library + "/(" + constraints + ");");
  }

  /** As intVarArray, newBoolVar and makeIntVar do. {@code x.add(1).intVar()} only derives one. */
  public boolean makesVariables(String call, String result) {
    return call.matches("(?i)(?!.*/(expression|variables)/).*\\.(new|make)?(int|bool)Var.*")
        && result.matches("\\[*L" + library + "/.*Var(iable)?;");
  }
}
