package queenslab.coursework.source;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import queenslab.compare.results.Json;
import queenslab.core.internal.text.Text;
import queenslab.coursework.program.NativeBuild;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.PrintingProgram;
import queenslab.coursework.program.Protocol;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/** The languages that can be run, and how each is started. */
public enum Language {
  JAVA(
      "java",
      "\\bvoid\\s+main\\s*\\(|\\[\\]\\s*\\w+\\s*\\(\\s*\\w+ \\w+,\\s*int\\b|NQueens\\s*\\(\\s*int"),
  MINIZINC("mzn", "\\b(solve|constraint)\\b"),
  PYTHON("py", "print|stdout"),
  NOTEBOOK("ipynb", "print|stdout|display\\("),
  JAVASCRIPT("js|mjs|cjs", "console\\.|stdout"),
  C("c", "\\bmain\\s*\\("),
  CPP("cpp|cc|cxx", "\\bmain\\s*\\(");

  /** IPython would print a title for the terminal, and its tracebacks, among the answers. */
  private static final List<String> IPYTHON =
      List.of(
          "--quick",
          "--colors=NoColor",
          "--TerminalInteractiveShell.term_title=False",
          "--HistoryManager.enabled=False",
          "--InteractiveShellApp.exec_lines=get_ipython().set_custom_exc((Exception,), lambda _,"
              + " *what, **how: __import__('traceback').print_exception(*what))");

  private final Pattern names;
  private final Pattern entry;

  /** The entry is what shows that a file is a program, and not just a part of one. */
  Language(String extensions, String entry) {
    names = Pattern.compile("(?is).*\\.(" + extensions + ")");
    this.entry = Pattern.compile(entry);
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

  /** A program in a language other than Java and MiniZinc, for a place that is in its folder. */
  public Work start(Program program, Place place, Protocol protocol) {
    if (isLinked()) {
      return NativeBuild.of(place, compiler(program, place), protocol);
    }
    List<String> line = new ArrayList<>();
    if (this == NOTEBOOK) {
      requirePython(program.text());
      line.add(place.tool("ipython3"));
      line.addAll(IPYTHON);
    } else {
      line.add(place.tool(this == PYTHON ? "python3" : "node"));
      line.addAll(this == PYTHON ? List.of("-X", "utf8", "-B") : List.of());
    }
    line.addAll(List.of("./" + program.file(), PrintingProgram.N));
    return new PrintingProgram(place, line, protocol);
  }

  private List<String> compiler(Program program, Place place) {
    List<String> line = new ArrayList<>(List.of(place.tool(this == C ? "cc" : "c++")));
    line.addAll(this == C ? List.of() : List.of("-std=gnu++20"));
    String all = String.join("\n", program.sources().values());
    line.add(all.contains("omp.h") ? "-fopenmp" : "-pthread");
    for (String file : program.files()) {
      // A file that another includes is compiled as part of that one.
      if (file.matches(".*\\.h(pp)?")) {
        line.add("-I./" + FilenameUtils.getPath(file));
      } else if (program.sources().containsKey(file)
          && (file.equals(program.file()) || !all.contains(FilenameUtils.getName(file) + '"'))) {
        line.add("./" + file);
      }
    }
    return line;
  }

  private static void requirePython(String notebook) {
    JsonNode metadata;
    try {
      metadata = Json.read(notebook, JsonNode.class).path("metadata");
    } catch (UncheckedIOException e) {
      throw new Trouble(
          Trouble.Kind.DOES_NOT_COMPILE, "it is not a notebook that Jupyter could open");
    }
    String recorded = metadata.at("/language_info/name").asText("python");
    String language = metadata.at("/kernelspec/language").asText(recorded);
    if (!language.toLowerCase(Locale.ROOT).startsWith("python")) {
      throw Trouble.unusable(
          "it is a notebook in " + Text.quote(language) + ", and only those in Python can be run");
    }
  }
}
