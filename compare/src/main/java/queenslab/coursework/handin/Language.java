package queenslab.coursework.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.Json;
import queenslab.compare.worker.Processes;
import queenslab.core.BadInputException;
import queenslab.coursework.java.Compilation;

/** The languages that a student may hand in, and how each is built and run. */
public enum Language {
  JAVA(
      "java",
      "\\bvoid\\s+main\\s*\\(|\\[\\]\\s*\\w+\\s*\\(\\s*\\w+ \\w+,\\s*int\\b|NQueens\\s*\\(\\s*int",
      "",
      ""),
  MINIZINC("mzn", "\\bsolve\\b[^;]*(satisfy|imize)", "minizinc", ""),
  PYTHON("py", "print|stdout", "python3", "-X utf8 -B"),
  NOTEBOOK("ipynb", "print(?! #)|stdout|display\\(", "python3", "-X utf8 -B"),
  JAVASCRIPT("js|mjs|cjs", "console\\.|stdout", "node", ""),
  C("c", "\\bmain\\s*\\(", "cc", "-O2 -w"),
  CPP("cpp|cc|cxx", "\\bmain\\s*\\(", "c++", "-O2 -w -std=gnu++20 -pthread");

  private static final String BUILT = "./queens-program";

  private static final Pattern DEFINITION =
      Pattern.compile(
          "\\b(?!(?:if|for|while|switch|catch)\\b)(\\w++)\\s*\\([^;{}()]*\\)[\\sa-z]*\\{");

  private final Pattern names;
  private final Pattern entry;
  private final String tool;
  private final String options;

  /** The entry is what shows that a file is a program, and not just a part of one. */
  Language(String extensions, String entry, String tool, String options) {
    names = Pattern.compile("(?is).*\\.(" + extensions + ")");
    this.entry = Pattern.compile(entry);
    this.tool = tool;
    this.options = options;
  }

  public static Optional<Language> of(String file) {
    return Stream.of(values()).filter(one -> one.names.matcher(file).matches()).findFirst();
  }

  boolean isProgram(String text) {
    return entry.matcher(text).find();
  }

  boolean isLinked() {
    return this == C || this == CPP;
  }

  /** Whether code names that file, or the class, module or header that it stands for. */
  boolean needs(String text, String file) {
    String stem = FilenameUtils.removeExtension(file);
    if (!text.contains(stem)) {
      return false;
    }
    Language other = of(file).orElse(null);
    String word = "\\b" + Pattern.quote(stem) + "\\b";
    if (this == JAVA && other == JAVA) {
      String code = Compilation.code(text);
      return has(code, word)
          && !has(code, "\\b((class|record|enum|interface)\\s+|(choco|ortools)[\\w.]*\\.)" + word);
    }
    if (has(text, "[\"'/]" + Pattern.quote(file) + "[\"']")) {
      return other == null || other == this;
    }
    return switch (this) {
      case PYTHON, NOTEBOOK -> other == PYTHON && has(text, "(?m)^\\s*(import|from)\\b.*" + word);
      case JAVASCRIPT -> other == this && has(text, "/" + word + "[\"']");
      case C, CPP -> other != null && other.isLinked() && has(text, word + "\\.h(pp)?\"");
      case JAVA, MINIZINC -> false;
    };
  }

  /** Whether C code calls a function that it leaves to this other file to define. */
  static boolean calls(String text, String other) {
    Set<String> own = functions(text);
    return functions(other).stream()
        .anyMatch(name -> !own.contains(name) && has(text, "\\b" + name + "\\s*\\("));
  }

  private static Set<String> functions(String code) {
    return new HashSet<>(DEFINITION.matcher(code).results().map(found -> found.group(1)).toList());
  }

  private static boolean has(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).find();
  }

  /** The lines that build and run a program, in a language other than Java and MiniZinc. */
  public ContenderSpec script(SourceFiles files) {
    List<String> line = new ArrayList<>(List.of(tool().map(Path::toString).orElse(tool)));
    Stream.of(options.split(" ")).filter(option -> !option.isEmpty()).forEach(line::add);
    if (!isLinked()) {
      line.addAll(List.of("./" + files.file(), "{n}"));
      return new ContenderSpec.Script(List.of(), line, null);
    }
    requireNonNull(files.handIn()).files().keySet().stream()
        .filter(file -> file.matches(".*\\.h(pp)?"))
        .map(header -> "-I./" + FilenameUtils.getPath(header))
        .distinct()
        .forEach(line::add);
    // A file that another includes is compiled as part of that one.
    String all = String.join("\n", files.sources().values());
    files.sources().keySet().stream()
        .filter(
            file -> file.equals(files.file()) || !all.contains(FilenameUtils.getName(file) + '"'))
        .forEach(file -> line.add("./" + file));
    line.addAll(List.of("-o", BUILT, "-lm"));
    return new ContenderSpec.Script(line, List.of(BUILT, "{n}"), null);
  }

  /** Where the program that it needs is installed. */
  public Optional<Path> tool() {
    return tool.equals(PYTHON.tool) ? Python.PLACES.stream().findFirst() : Processes.onPath(tool);
  }

  /** The folders from which its programs import. */
  public List<Path> libraries() {
    return tool.equals(PYTHON.tool) ? Python.PLACES.stream().skip(1).toList() : List.of();
  }

  /** A notebook as a Python program, without the lines that only Jupyter understands. */
  static String codeCells(String notebook) {
    StringBuilder code = new StringBuilder("display = print # as in Jupyter\n");
    try {
      for (JsonNode cell : Json.read(notebook, JsonNode.class).path("cells")) {
        if (cell.path("cell_type").asText().equals("code")) {
          code.append(cell.path("source").asText());
          cell.path("source").forEach(line -> code.append(line.asText()));
          code.append('\n');
        }
      }
    } catch (UncheckedIOException e) {
      throw new BadInputException("it is not a notebook that Jupyter could open");
    }
    return code.toString()
        .replaceAll("(?m)^(\\h*)%time +", "$1")
        .replaceAll("(?m)^(\\h*)(%%?[a-z]|![a-z]|pip install ).*", "$1pass");
  }

  /** The python3 on the PATH is often a script that picks one, so Python is asked, once. */
  private static final class Python {
    static final List<Path> PLACES = ask();

    private static List<Path> ask() {
      String question = "import sys; print(sys.executable, *sys.path[1:], sep='\\n')";
      try {
        Process python =
            new ProcessBuilder("python3", "-X", "utf8", "-c", question)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return python.inputReader(UTF_8).lines().map(Path::of).toList();
      } catch (IOException notInstalled) {
        return List.of();
      }
    }
  }
}
