package queenslab.coursework.java;

import static java.util.Comparator.comparing;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.LibraryCalls;

/** A user's classes, rewritten by {@link CallSites}, and the way to call into them. */
final class UserClasses {
  private final Map<String, byte[]> code = new TreeMap<>();
  private final CallSites sites;
  private final List<Class<?>> classes;
  private final boolean staticState;

  UserClasses(Map<String, byte[]> compiled, Optional<LibraryCalls> library) {
    sites = new CallSites(library);
    compiled.forEach((name, bytes) -> code.put(name, sites.rewrite(bytes)));
    classes = code.keySet().stream().<Class<?>>map(new ClassFiles(code)::own).toList();
    staticState =
        classes.stream()
            .flatMap(type -> Stream.of(type.getDeclaredFields()))
            .anyMatch(UserClasses::isStaticState);
  }

  CallSites sites() {
    return sites;
  }

  /** Whether each call gets the classes afresh, as a program that is started again would. */
  boolean hasStaticState() {
    return staticState;
  }

  List<Method> methods(Predicate<Method> wanted) {
    return classes.stream()
        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
        .filter(method -> !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers()))
        .filter(wanted)
        .sorted(comparing(Method::toString))
        .toList();
  }

  /**
   * Calls a method, on a new object unless it is static. It must run under a {@link ModelCapture}.
   */
  @Nullable Object call(Method method, @Nullable Object... arguments)
      throws ReflectiveOperationException {
    return invoke(staticState ? afresh(method) : method, arguments);
  }

  /**
   * The same method in classes that are newly loaded, and so have their static fields as at the
   * start.
   */
  Method afresh(Method method) throws NoSuchMethodException {
    return new ClassFiles(code)
        .own(method.getDeclaringClass().getName())
        .getDeclaredMethod(method.getName(), method.getParameterTypes());
  }

  static @Nullable Object invoke(Method method, @Nullable Object... arguments)
      throws ReflectiveOperationException {
    method.setAccessible(true);
    return method.invoke(
        Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass()),
        arguments);
  }

  /** From Java 25 it need not be static, nor take arguments. */
  static boolean isMain(Method method) {
    List<Class<?>> parameters = List.of(method.getParameterTypes());
    return method.getName().equals("main")
        && isCallable(method)
        && (parameters.isEmpty() || parameters.equals(List.of(String[].class)));
  }

  static Object[] mainArguments(Method main, String... words) {
    return main.getParameterCount() == 0 ? new Object[0] : new Object[] {words};
  }

  /** Whether {@link #call} can make the object that a method needs. */
  static boolean isCallable(Method method) {
    Class<?> owner = method.getDeclaringClass();
    return Modifier.isStatic(method.getModifiers())
        || Stream.of(owner.getDeclaredConstructors())
            .anyMatch(maker -> maker.getParameterCount() == (isInner(owner) ? 1 : 0));
  }

  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> maker =
        isInner(type) ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    maker.setAccessible(true);
    return isInner(type) ? maker.newInstance(instanceOf(outer)) : maker.newInstance();
  }

  private static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  private static boolean isStaticState(Field field) {
    boolean constant =
        Modifier.isFinal(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class);
    return Modifier.isStatic(field.getModifiers()) && !constant && !field.isSynthetic();
  }
}
