package queenslab.coursework.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.UserModel.Request;

/** One run of a user's code. The static methods are what {@link CallSites} makes it call. */
public final class ModelCapture {
  private static final ThreadLocal<ModelCapture> CURRENT = new InheritableThreadLocal<>();
  private static final PrintStream SILENCE = new PrintStream(OutputStream.nullOutputStream());

  private final InputStream input;
  private final Map<Site, List<Object>> variables = new LinkedHashMap<>();
  private @Nullable Request request;
  private boolean ended;

  /** A place in the code that makes variables. */
  public record Site(int id, int line) {}

  /** Unwinds the program. It is an Error, so that {@code catch (Exception e)} lets it through. */
  private static final class End extends Error {
    private static final long serialVersionUID = 1;

    End() {
      super(null, null, false, false);
    }
  }

  /** The code will find n on its standard input. */
  public ModelCapture(int n) {
    input = new ByteArrayInputStream((n + "\n").getBytes(UTF_8));
  }

  /**
   * Runs reflective code until it returns, exits or asks for a solution.
   *
   * @throws IllegalStateException around whatever it throws before that
   */
  public Optional<Object> run(Callable<@Nullable Object> code) {
    CURRENT.set(this);
    try {
      return Optional.ofNullable(code.call());
    } catch (Exception | End | LinkageError e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      if (ended) {
        return Optional.empty();
      }
      if (cause instanceof OutOfMemoryError error) {
        throw error;
      }
      throw new IllegalStateException("the model threw " + cause, cause);
    } finally {
      CURRENT.remove();
    }
  }

  /** The variables that each place made, in the order of their making. */
  public Map<Site, List<Object>> variables() {
    return variables;
  }

  public Optional<Request> request() {
    return Optional.ofNullable(request);
  }

  public static InputStream in() {
    return current().input;
  }

  public static PrintStream out() {
    return SILENCE;
  }

  public static void exit(int status) {
    current().ended = true;
    throw new End();
  }

  public static void made(Object made, int id, int line) {
    if (made instanceof Object[] array) {
      Arrays.stream(array).forEach(item -> made(item, id, line));
    } else if (!current().ended) {
      current().variables.computeIfAbsent(new Site(id, line), site -> new ArrayList<>()).add(made);
    }
  }

  /** Links a request for a solution, whatever its parameters, to {@link #ask}. */
  public static CallSite link(MethodHandles.Lookup caller, String method, MethodType type)
      throws ReflectiveOperationException {
    MethodType ask = MethodType.methodType(Object.class, String.class, Object[].class);
    return new ConstantCallSite(
        MethodHandles.lookup()
            .findStatic(ModelCapture.class, "ask", ask)
            .bindTo(method)
            .asCollector(Object[].class, type.parameterCount())
            .asType(type));
  }

  static Object ask(String method, Object[] operands) {
    ModelCapture watch = current();
    if (!watch.ended) {
      watch.request = new Request(method, Arrays.asList(operands));
    }
    watch.ended = true;
    throw new End();
  }

  private static ModelCapture current() {
    return requireNonNull(CURRENT.get());
  }
}
