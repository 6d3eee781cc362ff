package queenslab.coursework.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.coursework.work.Trouble;

/**
 * What the compiler made of a user's files.
 *
 * @param classes the bytecode by class name
 * @param errors none if it succeeded
 */
public record Compilation(Map<String, byte[]> classes, List<Complaint> errors) {
  /**
   * One error.
   *
   * @param code the compiler's name for its kind
   * @param text the message with the place and the line that it is about
   */
  record Complaint(String code, String message, String text) {
    /** A package of the JDK that is not there is a slip of the pen. */
    Stream<String> missingPackage() {
      Matcher name = MISSING.matcher(message);
      return name.matches() && text.contains("import ") ? Stream.of(name.group(1)) : Stream.empty();
    }

    /** These are the errors that a renamed class or a changed signature gives. */
    boolean namesSolver() {
      String codes = "(cant\\.(resolve|apply)|doesnt\\.exist|prob\\.found|report\\.access).*";
      return code.matches("compiler\\.err\\." + codes)
          && (message.contains("org.chocosolver") || message.contains("com.google.ortools"));
    }

    boolean needsJava21() {
      return code.contains("preview.feature") || SEQUENCED.matcher(message).find();
    }
  }

  private static final Map<Map<String, String>, Compilation> DONE = new ConcurrentHashMap<>();

  private static final Pattern MISSING =
      Pattern.compile("package ((?!java\\.)\\S+) does not exist");

  /** The methods that collections gained in Java 21. */
  private static final Pattern SEQUENCED =
      Pattern.compile(
          "method ((get|add|remove)(First|Last)|reversed)\\(.*\\s+location: .* java\\.util\\.");

  /** Kept from one submission to the next, because opening the libraries is most of the work. */
  private static @Nullable JavaFileManager libraries;

  /** Compiles source text, given by file name, unless that has been done before. */
  public static Compilation of(Map<String, String> sources) {
    return DONE.computeIfAbsent(sources, Compilation::compile);
  }

  public static Map<String, byte[]> classesIfDone(Map<String, String> sources) {
    return Optional.ofNullable(DONE.get(sources)).map(Compilation::classes).orElse(Map.of());
  }

  /** Takes these classes, if there are any, for what the sources compile to. */
  public static void remember(Map<String, String> sources, Map<String, byte[]> classes) {
    if (!classes.isEmpty()) {
      DONE.put(sources, new Compilation(classes, List.of()));
    }
  }

  /** Java without its comments and strings. */
  public static String code(String text) {
    return text.replaceAll("(?s)//[^\\n]*|/\\*.*?\\*/|\"[^\"\\n]*\"", "");
  }

  public boolean succeeded() {
    return errors.isEmpty();
  }

  /** The classes, or else the trouble that there is with them. */
  Map<String, byte[]> require(String solverVersions) {
    if (succeeded()) {
      return classes;
    }
    String lines = errors.stream().map(Complaint::text).collect(joining("\n"));
    if (Runtime.version().feature() < 21 && errors.stream().allMatch(Complaint::needsJava21)) {
      throw new Trouble(Trouble.Kind.MISSING, "it needs Java 21 or later:\n" + lines);
    }
    String message = "it does not compile:\n" + lines;
    if (errors.stream().noneMatch(Complaint::namesSolver)) {
      Optional<String> missing = errors.stream().flatMap(Complaint::missingPackage).findFirst();
      throw missing
          .map(Trouble::missing)
          .orElse(new Trouble(Trouble.Kind.DOES_NOT_COMPILE, message));
    }
    throw new Trouble(
        Trouble.Kind.OTHER_VERSION,
        "%s\nIt is compiled against %s. Code for another version may use other names."
            .formatted(message, solverVersions));
  }

  private static synchronized Compilation compile(Map<String, String> sources) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new UnavailableException("Java code needs a JDK, and this Java has no compiler");
    }
    if (libraries == null) {
      libraries = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    }
    List<String> options = new ArrayList<>(List.of("-proc:none", "-nowarn", "-Xmaxerrs", "10"));
    options.addAll(List.of("-classpath", System.getProperty("java.class.path"), "-sourcepath", ""));
    // Joining strings the usual way costs milliseconds each time that a class is loaded.
    options.add("-XDstringConcat=inline");
    List<JavaFileObject> files = new ArrayList<>();
    new TreeMap<>(sources).forEach((name, text) -> files.add(source(name, text)));
    Map<String, byte[]> classes = new TreeMap<>();
    List<Complaint> errors = new ArrayList<>();
    DiagnosticListener<JavaFileObject> listener =
        one -> {
          if (one.getKind() == Diagnostic.Kind.ERROR) {
            errors.add(new Complaint(one.getCode(), one.getMessage(Locale.ROOT), "" + one));
          }
        };
    compiler
        .getTask(Writer.nullWriter(), into(classes, libraries), listener, options, null, files)
        .call();
    return new Compilation(errors.isEmpty() ? classes : Map.of(), errors);
  }

  private static JavaFileObject source(String name, String text) {
    // Stack traces take their file name from the URI.
    URI uri = URI.create("memory:///" + URLEncoder.encode(name, UTF_8).replace("+", "%20"));
    return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
      @Override
      public String getName() {
        return name;
      }

      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return SourceText.completed(text);
      }

      /** Files that are handed in get renamed, so a public class need not match. */
      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  private static JavaFileManager into(Map<String, byte[]> classes, JavaFileManager standard) {
    return new ForwardingJavaFileManager<>(standard) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:///Model.class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }
}
