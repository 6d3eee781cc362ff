package queenslab.tools.show;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.core.internal.board.Images;
import queenslab.core.internal.engine.Luby;
import queenslab.core.internal.engine.Neighbourhoods;
import queenslab.core.internal.text.Resources;

/**
 * Cuts pieces from the source that an engine runs, and links them into one class. It reads the text
 * as the formatter lays it out, and is no Java parser.
 */
final class Listings {
  private static final Pattern IMPORT = Pattern.compile("(?m)^import [\\w. ]+\\.(\\w+);\n");
  private static final Pattern USE =
      Pattern.compile("\\b([A-Z]\\w+)(?:\\.[a-z]|::)|new ([A-Z]\\w+)");
  private static final Pattern SWITCH = Pattern.compile("(?s)\n  public [^\n(]* (\\w+)\\(.*?\n  }");
  private static final Pattern CLASS =
      Pattern.compile("(?s)(/\\*\\*.*?\\*/\n)(?:public )?(final class [^{]*)\\{\n(.*)}\n");

  private final Class<?> engine;
  private final Set<String> imports = new TreeSet<>(Set.of("import java.util.Arrays;\n"));

  Listings(Class<?> engine) {
    this.engine = engine;
  }

  /** What each of an enum's public methods does for this constant: its arm of their switches. */
  Map<String, String> arms(Enum<?> word) {
    Pattern arm =
        Pattern.compile("(?s)case (?:\\w+, )*" + word.name() + "(?:, \\w+)* ->\\s+(.*?);\n");
    Map<String, String> arms = new HashMap<>();
    String source = Resources.read(engine, Resources.sourceOf(word.getDeclaringClass()));
    Matcher method = SWITCH.matcher(withoutImports(source));
    while (method.find()) {
      Matcher found = arm.matcher(method.group());
      if (found.find()) {
        arms.put(method.group(1), found.group(1).replaceAll("\\s+", " ").replace("( ", "("));
      }
    }
    return arms;
  }

  /**
   * The class with each listing that it uses inside it, and just the imports that it then needs.
   */
  String link(String program) {
    String text = withoutImports(program).strip();
    Set<String> seen = new HashSet<>();
    for (String name = unseen(text, seen); !name.isEmpty(); name = unseen(text, seen)) {
      Optional<String> listing = find(name);
      if (listing.isPresent()) {
        text = include(text, name, withoutImports(listing.get()));
      }
    }
    String code = text.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "");
    String needed = imports.stream().filter(line -> isUsed(line, code)).collect(joining());
    return needed + "\n" + text.replace("@SuppressWarnings(\"NullAway\") ", "") + "\n";
  }

  private static boolean isUsed(String importLine, String code) {
    String name = IMPORT.matcher(importLine).replaceAll("$1");
    return Pattern.compile("(?<![.\\w])" + name + "\\b").matcher(code).find();
  }

  private static String unseen(String text, Set<String> seen) {
    return USE.matcher(text)
        .results()
        .map(use -> use.group(1) != null ? use.group(1) : use.group(2))
        .filter(seen::add)
        .findFirst()
        .orElse("");
  }

  private Optional<String> find(String name) {
    String solver = "/" + engine.getPackageName().replace('.', '/').replace("/internal", "");
    return Stream.of(
            solver + "/model/" + name + ".java",
            solver + "/search/" + name + ".java",
            Resources.sourceOf(Images.class),
            Resources.sourceOf(Neighbourhoods.class),
            Resources.sourceOf(Luby.class))
        .filter(path -> path.endsWith("/" + name + ".java") && engine.getResource(path) != null)
        .findFirst()
        .map(path -> Resources.read(engine, path));
  }

  /** A class with instances is nested. One of static methods just gives up its methods. */
  private static String include(String text, String name, String listing) {
    MatchResult parts = CLASS.matcher(listing).results().findFirst().orElseThrow();
    String open = text.substring(0, text.lastIndexOf('}')) + "\n";
    if (parts.group(2).matches("(?s).*\\b(extends|implements)\\b.*")) {
      String nested = parts.group(1) + "static " + parts.group(2) + "{\n" + parts.group(3) + "}\n";
      return open + nested.replaceAll("(?m)^(?=.)", "  ") + "}";
    }
    String methods = parts.group(3).replace("  private " + name + "() {}\n\n", "");
    String comment = methods.startsWith("  /**") ? "" : parts.group(1).indent(2);
    return (open + comment + methods + "}")
        .replaceAll("\\b" + name + "\\.(?=[a-z])", "")
        .replace(name + "::", "Queens::");
  }

  private String withoutImports(String source) {
    IMPORT.matcher(source).results().forEach(line -> imports.add(line.group()));
    return IMPORT.matcher(source).replaceAll("");
  }
}
