package queenslab.coursework.java;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;

/** Starts someone's {@code main}, which as from Java 25 need not be static or take arguments. */
public final class Launcher {
  private Launcher() {}

  /** The arguments are the folder of its classes, the class to start, and then its own. */
  public static void main(String[] arguments) throws Throwable {
    Class<?> start = new ClassFiles(ClassFiles.read(arguments[0])).own(arguments[1]);
    Method main =
        Stream.of(start.getDeclaredMethods())
            .filter(UserClasses::isMain)
            .max(Comparator.comparingInt(Method::getParameterCount))
            .orElseThrow();
    String[] own = Arrays.copyOfRange(arguments, 2, arguments.length);
    try {
      UserClasses.invoke(main, UserClasses.mainArguments(main, own));
    } catch (InvocationTargetException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
