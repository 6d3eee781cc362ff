package queenslab.coursework.java;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * Starts a {@code main} that is not static or takes no arguments, as Java does by itself from
 * version 25.
 */
public final class Launcher {
  private Launcher() {}

  /** The first argument names the class, and the rest are its own. */
  public static void main(String[] arguments) throws Throwable {
    Method main =
        Stream.of(Class.forName(arguments[0]).getDeclaredMethods())
            .filter(UserClasses::isMain)
            .max(Comparator.comparingInt(Method::getParameterCount))
            .orElseThrow();
    try {
      UserClasses.invoke(
          main,
          UserClasses.mainArguments(main, Arrays.copyOfRange(arguments, 1, arguments.length)));
    } catch (InvocationTargetException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
