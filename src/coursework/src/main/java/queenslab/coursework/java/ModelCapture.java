package queenslab.coursework.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.UserModel.Request;
import queenslab.coursework.work.Trouble;

/** One run of a user's code. The static methods are what {@link CallSites} makes it call. */
public final class ModelCapture {
  private static final ThreadLocal<ModelCapture> CURRENT = new ThreadLocal<>();
  private static final PrintStream SILENCE = new PrintStream(OutputStream.nullOutputStream());

  /** For the threads that a program or its library starts. */
  private static volatile @Nullable ModelCapture latest;

  private final InputStream input;
  private final Listener listener;
  private final List<Made> made = Collections.synchronizedList(new ArrayList<>());

  private volatile @Nullable Request request;

  private volatile boolean ended;

  /** A place in the code that makes variables. */
  record Site(int id, int line) {}

  /** {@code maker} is the object that was asked for the variable, which is usually its model. */
  private record Made(Site site, @Nullable Object maker, Object variable) {}

  /** Decides what becomes of the program's requests for solutions. */
  interface Listener {
    Listener STOP_AT_FIRST = (capture, request, call) -> capture.stopAt(request);

    @Nullable Object request(ModelCapture capture, Request request, Callable<@Nullable Object> call)
        throws Exception;
  }

  /** The code will find this text on its standard input. */
  ModelCapture(String text, Listener listener) {
    input = new ByteArrayInputStream(text.getBytes(UTF_8));
    this.listener = listener;
  }

  /** Runs reflective code until it returns, exits or is stopped. Anything else is a trouble. */
  Optional<Object> run(Callable<@Nullable Object> code) {
    CURRENT.set(this);
    latest = this;
    try {
      return Optional.ofNullable(code.call());
    } catch (Exception | Error e) {
      Throwable thrown = e.getCause() == null ? e : e.getCause();
      if (thrown instanceof OutOfMemoryError error) {
        throw error;
      }
      if (ended) {
        return Optional.empty();
      }
      throw Trouble.from(new IllegalStateException(thrown));
    } finally {
      CURRENT.remove();
    }
  }

  /** Ends the program here, with an Error so that {@code catch (Exception e)} lets it through. */
  Object stopAt(@Nullable Request last) {
    if (!ended) {
      request = last;
    }
    ended = true;
    throw new Error("stopped");
  }

  /** The request at which the program was stopped. */
  Optional<Request> request() {
    return Optional.ofNullable(request);
  }

  /** The variables that each place made for a model, or for any if it has none of its own. */
  Map<Site, List<Object>> variables(Object model) {
    List<Made> all = List.copyOf(made);
    Map<Site, List<Object>> bySite = new LinkedHashMap<>();
    for (Made one : JavaWork.prefer(all, any -> model.equals(any.maker))) {
      bySite.computeIfAbsent(one.site, site -> new ArrayList<>()).add(one.variable);
    }
    return bySite;
  }

  public static InputStream in() {
    ModelCapture capture = currentIfAny();
    return capture == null ? System.in : capture.input;
  }

  public static PrintStream out() {
    return currentIfAny() == null ? System.out : SILENCE;
  }

  public static PrintStream err() {
    return SILENCE;
  }

  public static void exit(int status) {

    current().stopAt(null);
  }

  /**
   * Links a call of the library, whatever its parameters, to the method here that {@code role}
   * names.
   */
  public static CallSite link(
      MethodHandles.Lookup caller,
      String method,
      MethodType type,
      String role,
      MethodHandle real,
      int id,
      int line)
      throws ReflectiveOperationException {
    MethodType shape = MethodType.methodType(Object.class, Call.class, Object[].class);
    MethodHandle spread =
        real.asFixedArity()
            .asSpreader(Object[].class, type.parameterCount())
            .asType(MethodType.methodType(Object.class, Object[].class));
    return new ConstantCallSite(
        MethodHandles.lookup()
            .findStatic(ModelCapture.class, role, shape)
            .bindTo(new Call(method, spread, new Site(id, line)))
            .asCollector(Object[].class, type.parameterCount())
            .asType(type));
  }

  /** A call as the program wrote it. */
  record Call(String method, MethodHandle real, Site site) {
    @Nullable Object make(Object[] operands) throws Exception {
      try {
        return (Object) real.invokeExact(operands);
      } catch (Exception | Error e) {
        throw e;
      } catch (Throwable other) {
        throw new IllegalStateException(other);
      }
    }
  }

  static @Nullable Object makeVariables(Call call, Object[] operands) throws Exception {
    Object result = call.make(operands);
    current().note(call.site, operands.length == 0 ? null : operands[0], result);
    return result;
  }

  private void note(Site site, @Nullable Object maker, @Nullable Object result) {
    if (result instanceof Object[] array) {
      Arrays.stream(array).forEach(item -> note(site, maker, item));
    } else if (result != null && !ended) {
      made.add(new Made(site, maker, result));
    }
  }

  static @Nullable Object ask(Call call, Object[] operands) throws Exception {
    ModelCapture capture = current();
    Request request = new Request(call.method, Arrays.asList(operands));
    return capture.ended
        ? capture.stopAt(null)
        : capture.listener.request(capture, request, () -> call.make(operands));
  }

  /**
   * The model must outlive the program, so it is never freed, and a stopped one is left as it is.
   */
  static @Nullable Object tidyUp(Call call, Object[] operands) throws Exception {
    return current().ended || call.method.equals("delete") ? null : call.make(operands);
  }

  private static ModelCapture current() {
    return requireNonNull(currentIfAny());
  }

  private static @Nullable ModelCapture currentIfAny() {
    ModelCapture own = CURRENT.get();
    return own != null ? own : latest;
  }
}
