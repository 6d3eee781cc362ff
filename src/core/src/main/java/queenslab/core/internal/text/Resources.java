package queenslab.core.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Files that ship inside the jars. */
public final class Resources {
  private Resources() {}

  /** The text of a resource, named as for {@link Class#getResourceAsStream}. */
  public static String read(Class<?> owner, String name) {
    try (InputStream in = owner.getResourceAsStream(name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The name of the resource that holds a class's source. */
  public static String sourceOf(Class<?> type) {
    return "/" + type.getNestHost().getName().replace('.', '/') + ".java";
  }

  /** The version of a jar that is on the class path, found without loading any of its classes. */
  public static String version(String group, String artifact) {
    String name = "/META-INF/maven/" + group + "/" + artifact + "/pom.properties";
    if (Resources.class.getResource(name) == null) {
      return "unknown";
    }
    Matcher version = Pattern.compile("version=(\\S+)").matcher(read(Resources.class, name));
    return version.find() ? version.group(1) : "unknown";
  }
}
