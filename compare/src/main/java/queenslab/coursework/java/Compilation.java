package queenslab.coursework.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.tools.trace.Step.Kind;

/**
 * What the compiler made of a user's files.
 *
 * @param classes the bytecode by class name
 * @param errors the compiler's own lines, or "" if it succeeded
 */
public record Compilation(Map<String, byte[]> classes, String errors) {
  private static final Map<Map<String, String>, Compilation> DONE = new ConcurrentHashMap<>();

  /** What Java can use and still only compute: no files, threads, reflection or JVM settings. */
  private static final Pattern COMPUTING =
      Pattern.compile(
          """
          (?!.*(Timer|Formatter|Loader\\.load$|Bundle|[pP]arallel|setDefault|/trace/|ToFile))(
            \\[.*
          | java/lang/(Object|String\\w*|Char\\w+|Math|Integer|Long|Short|Byte|Boolean|Double|Float
              |Number|Enum|Record|Iterable|Comparable|Throwable|\\w*Exception|\\w*Error)\\..*
          | java/lang/System\\.(in|out|err|exit|nanoTime|currentTimeMillis|arraycopy|lineSeparator)
          | java/lang/(Class\\.desiredAssertionStatus|invoke/LambdaMetafactory.*|runtime/.*)
          | java/io/(PrintStream\\.(print.*|format|flush)|(Buffered|InputStream)Reader\\..*)
          | java/(math|time|util|util/function|util/stream|util/concurrent/atomic)/[^/]*
          | org/chocosolver/(solver|util)/.*
          | com/google/ortools/(sat/.*|util/.*|Loader\\..*))
          """,
          Pattern.COMMENTS);

  /** The tags of a class file's references to fields, methods and interfaces' methods. */
  private static final Set<Integer> REFERENCES = Set.of(9, 10, 11);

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
      DONE.put(sources, new Compilation(classes, ""));
    }
  }

  /** Java without its comments and strings. */
  public static String code(String text) {
    return text.replaceAll("(?s)//[^\\n]*|/\\*.*?\\*/|\"[^\"\\n]*\"", "");
  }

  public boolean succeeded() {
    return errors.isEmpty();
  }

  /** Whether the classes use nothing but each other and what {@link #COMPUTING} allows. */
  public boolean onlyComputes() {
    for (byte[] code : classes.values()) {
      ClassReader pool = new ClassReader(code);
      char[] buffer = new char[pool.getMaxStringLength()];
      for (int item = 1; item < pool.getItemCount(); item++) {
        int at = pool.getItem(item);
        if (at > 0 && REFERENCES.contains(pool.readByte(at - 1))) {
          String owner = pool.readClass(at, buffer);
          String member = pool.readUTF8(pool.getItem(pool.readUnsignedShort(at + 2)), buffer);
          if (!classes.containsKey(owner.replace('/', '.'))
              && !COMPUTING.matcher(owner + "." + member).matches()) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static synchronized Compilation compile(Map<String, String> sources) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new UnavailableException("--model needs a JDK, and this Java has no compiler");
    }
    if (libraries == null) {
      libraries = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    }
    List<String> options =
        List.of(
            "-proc:none",
            "-nowarn",
            "-Xmaxerrs",
            "10",
            // Joining strings the usual way costs milliseconds each time that a class is loaded.
            "-XDstringConcat=inline",
            "-classpath",
            System.getProperty("java.class.path"),
            "-sourcepath",
            "");
    List<JavaFileObject> files =
        new TreeMap<>(sources)
            .entrySet().stream().map(file -> source(file.getKey(), file.getValue())).toList();
    Map<String, byte[]> classes = new TreeMap<>();
    StringWriter messages = new StringWriter();
    return compiler.getTask(messages, into(classes, libraries), null, options, null, files).call()
        ? new Compilation(classes, "")
        : new Compilation(Map.of(), messages.toString().strip());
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
