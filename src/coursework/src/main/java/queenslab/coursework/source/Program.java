package queenslab.coursework.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.coursework.java.Compilation;
import queenslab.formats.TextFiles;

/**
 * One program among someone's files. All names are relative to its folder.
 *
 * @param files itself, and then the others that it names, or that those name
 * @param sources the text of those that are source code. Java has its files' bare names.
 */
public record Program(Path folder, String file, List<String> files, Map<String, String> sources) {
  private static final int LARGEST_NOTEBOOK_MEGABYTES = 32;

  /** A file that is named by itself, and may need some of those beside it. */
  public static Program of(Path file) {
    Path whole = file.toAbsolutePath().normalize();
    Path folder = requireNonNull(whole.getParent());
    String[] beside =
        requireNonNullElse(
            folder.toFile().list((in, name) -> new File(in, name).isFile()), new String[0]);
    return of(folder, "" + whole.getFileName(), Stream.of(beside).sorted().toList());
  }

  public static Program of(Path folder, String file, List<String> near) {
    boolean java = language(file) == Language.JAVA;
    List<String> files = reachedFrom(folder, file, near);
    Map<String, String> sources = new TreeMap<>();
    for (String one : files) {
      if (language(one) != null && (language(one) == Language.JAVA) == java) {
        String bare = FilenameUtils.getName(one);
        sources.put(java && !sources.containsKey(bare) ? bare : one, text(folder, one));
      }
    }
    // A class that it seems to name may be a library's, and the file beside it somebody else's.
    if (java && sources.size() > 1) {
      Map<String, String> alone = Map.of(FilenameUtils.getName(file), text(folder, file));
      sources = Compilation.of(alone).succeeded() ? alone : sources;
    }
    return new Program(folder, file, files, sources);
  }

  static List<String> reachedFrom(Path folder, String file, List<String> near) {
    return reachedFrom(name -> textOrNothing(folder, name), file, near);
  }

  /** The file, and then those near it that it needs. */
  public static List<String> reachedFrom(
      UnaryOperator<String> texts, String file, List<String> near) {
    // Of two files with one name, the one in the program's own folder is meant.
    String home = FilenameUtils.getPath(file);
    List<String> nearest = new ArrayList<>(near);
    nearest.sort(Comparator.comparing(one -> !FilenameUtils.getPath(one).equals(home)));
    List<String> reached = new ArrayList<>(List.of(file));
    Set<String> names = new HashSet<>(Set.of(fullName(file, texts)));
    for (int next = 0; next < reached.size(); next++) {
      Language language = language(reached.get(next));
      if (language == null) {
        continue;
      }
      String text = texts.apply(reached.get(next));
      String code = language == Language.JAVA ? Compilation.code(text) : text;
      for (String other : nearest) {
        if (needs(language, text, code, texts, other) && names.add(fullName(other, texts))) {
          reached.add(other);
        }
      }
    }
    return reached;
  }

  private static String fullName(String file, UnaryOperator<String> texts) {
    return (language(file) == Language.JAVA ? packageOf(texts.apply(file)) : "")
        + FilenameUtils.getName(file);
  }

  /** With a dot at its end, or "" if there is none. */
  private static String packageOf(String java) {
    Matcher name = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)").matcher(java);
    return name.find() ? name.group(1) + "." : "";
  }

  /** Whether code names a file: by its whole name, or as a class, a module or a header. */
  private static boolean needs(
      Language language, String text, String code, UnaryOperator<String> texts, String file) {
    String name = FilenameUtils.getName(file);
    String word = "\\b" + Pattern.quote(FilenameUtils.removeExtension(name)) + "\\b";
    Language other = language(file);
    if (other == null) {
      return text.contains(name + '"') || text.contains(name + "'");
    }
    if (language.isLinked()) {
      String its = texts.apply(file);
      return other.isLinked() && !other.isProgram(its) && (has(code, word) || callsInto(code, its));
    }
    String ownClass = "\\b((class|record|enum|interface)\\s+|(choco|ortools)[\\w.]*\\.)" + word;
    return switch (language) {
      case JAVA ->
          other == language
              && has(code, word)
              && (packageOf(text).equals(packageOf(texts.apply(file)))
                  || code.contains(packageOf(texts.apply(file))))
              && !has(code, ownClass);
      case PYTHON, NOTEBOOK ->
          other == Language.PYTHON && has(code, "\\b(import|from)\\b.*" + word);
      default -> other == language && has(code, "[\"'/]" + word);
    };
  }

  /** Whether C code declares a function that the other file defines. */
  private static boolean callsInto(String code, String other) {
    String definition = "\\s*\\([^;{}()]*\\)\\s*\\{";
    return Pattern.compile("(?m)^\\w[\\w *]*?\\b(\\w++)" + definition)
        .matcher(other)
        .results()
        .map(function -> "\\b" + function.group(1))
        .anyMatch(name -> has(code, name + "\\s*\\(") && !has(code, name + definition));
  }

  private static boolean has(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).find();
  }

  private static String text(Path folder, String file) {
    Path path = folder.resolve(file);
    try {
      return TextFiles.read(
          path, language(file) == Language.NOTEBOOK ? LARGEST_NOTEBOOK_MEGABYTES : 1);
    } catch (BadInputException e) {
      throw new BadInputException(String.valueOf(e.getMessage()).replace("" + path, file));
    }
  }

  /** A file that cannot be read says so when its own turn comes. */
  static String textOrNothing(Path folder, String file) {
    try {
      return language(file) == null ? "" : text(folder, file);
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  static @Nullable Language language(String file) {
    return Language.of(file).orElse(null);
  }

  public Language language() {
    return requireNonNull(language(file));
  }

  String text() {
    return text(folder, file);
  }
}
