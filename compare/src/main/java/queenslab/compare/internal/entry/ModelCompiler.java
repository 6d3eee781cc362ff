package queenslab.compare.internal.entry;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import queenslab.compare.internal.results.Entrant;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.ModelHost;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.engine.UserModel;

/** Compiles a user's one-file model in memory, and finds the method that builds it. */
final class ModelCompiler extends ClassLoader {
  private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

  private ModelCompiler() {
    super(ModelCompiler.class.getClassLoader());
  }

  /** The engines whose API the source mentions. */
  static List<ModelHost> enginesFor(String source) {
    return Contenders.engines().stream()
        .flatMap(engine -> engine instanceof ModelHost host ? Stream.of(host) : Stream.empty())
        .filter(host -> source.contains(host.modelApi().replaceFirst("\\w+$", "")))
        .toList();
  }

  static Contender contender(Entrant entrant) {
    Map.Entry<String, String> file = entrant.sources().entrySet().iterator().next();
    ModelCompiler compiled = new ModelCompiler();
    compiled.compile(file.getKey(), file.getValue());
    if (entrant.arguments().isEmpty()) {
      throw new BadInputException(
          file.getKey()
              + " must import exactly one of Choco, CP-SAT and the classic solver. `queens show"
              + " choco` prints a model to start from.");
    }
    EngineContender host = Contenders.parse(entrant.arguments().get(0));
    ModelHost engine = (ModelHost) host.engine();
    UserModel model = new UserModel(compiled.builder(file.getKey(), engine));
    if (engine.axes().stream()
            .anyMatch(axis -> axis.name().equals("consistency") && host.settings().isNamed(axis))
        && !model.takesConsistency()) {
      throw new UnsupportedException(
          "its method has no third parameter, so it cannot be told the consistency");
    }
    return new EngineContender(host.name(), engine.hosting(model), host.settings());
  }

  private void compile(String name, String source) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new UnavailableException("--model needs a JDK, and this Java has no compiler");
    }
    StringWriter messages = new StringWriter();
    try (JavaFileManager files =
        inMemory(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8))) {
      List<String> options =
          List.of(
              "-proc:none",
              "-nowarn",
              "-Xmaxerrs",
              "10",
              "-classpath",
              System.getProperty("java.class.path"),
              "-sourcepath",
              "");
      if (!compiler
          .getTask(messages, files, null, options, null, List.of(sourceFile(name, source)))
          .call()) {
        throw new BadInputException("it does not compile:\n" + messages.toString().strip());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JavaFileObject sourceFile(String name, String source) {
    // Stack traces take their file name from the URI.
    URI uri = URI.create("memory:///" + URLEncoder.encode(name, UTF_8).replace("+", "%20"));
    return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
      @Override
      public String getName() {
        return name;
      }

      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
      }

      /** Files that are handed in get renamed, so a public class need not match. */
      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  private JavaFileManager inMemory(JavaFileManager standard) {
    return new ForwardingJavaFileManager<>(standard) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:///Model.class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
          }
        };
      }
    };
  }

  /** The user's classes come first: a copy of one of our listings has the same name as ours. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    ByteArrayOutputStream code = classes.get(name);
    if (code == null) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, code.toByteArray(), 0, code.size());
    }
  }

  private Method builder(String file, ModelHost engine) {
    String api = engine.modelApi();
    List<Method> methods = new ArrayList<>();
    for (String name : classes.keySet()) {
      try {
        Stream.of(loadClass(name, false).getDeclaredMethods())
            .filter(method -> isBuilder(method, api))
            .forEach(methods::add);
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
    if (methods.size() > 1) {
      methods.removeIf(method -> !method.getName().equals("build"));
    }
    if (methods.size() != 1) {
      throw new BadInputException(
          file
              + " needs one method like `static IntVar[] build("
              + api.substring(api.lastIndexOf('.') + 1)
              + " model, int n)` that returns the queens. `queens show "
              + engine.name()
              + "` prints one.");
    }
    methods.get(0).setAccessible(true);
    return methods.get(0);
  }

  private static boolean isBuilder(Method method, String api) {
    Class<?>[] types = method.getParameterTypes();
    return Modifier.isStatic(method.getModifiers())
        && method.getReturnType().getSimpleName().equals("IntVar[]")
        && (types.length == 2
            || (types.length == 3 && (types[2] == String.class || types[2] == boolean.class)))
        && types[0].getName().equals(api)
        && types[1] == int.class;
  }
}
