package queenslab.compare.internal.entry;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.compare.internal.results.Entrant;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.ModelHost;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;

/**
 * What follows {@code --model}, as entrants. An entrant's first argument says what runs it: an
 * engine with its words, MiniZinc, or nothing. Java with no solver has no arguments.
 */
final class Models {
  private static final Pattern FILE = Pattern.compile("(?s)(.*\\.(?:java|mzn))(:[^/\\\\]*)?");
  private static final Pattern FOLDER = Pattern.compile("(?s)(.*?)(:[^/\\\\]*)?");
  private static final String UNREADABLE = "unreadable";

  private Models() {}

  static List<Entrant> entrants(String text, Task sample) {
    Matcher file = FILE.matcher(text);
    if (file.matches() && !Files.isDirectory(Path.of(file.group(1)))) {
      return entrants(SourceFiles.ofFile(Path.of(file.group(1))), words(file), sample);
    }
    Matcher folder = FOLDER.matcher(text);
    if (!folder.matches() || text.isEmpty() || !Files.isDirectory(Path.of(folder.group(1)))) {
      throw new BadInputException(
          "--model needs a .java file, a .mzn file or a folder, not "
              + Text.quote(text)
              + ". `queens show choco` prints a model to start from.");
    }
    ModelWords words = words(folder);
    List<Entrant> entrants = new ArrayList<>();
    for (SourceFiles files : SourceFiles.ofClass(Path.of(folder.group(1)))) {
      try {
        entrants.addAll(entrants(files, words, sample));
      } catch (UnsupportedException wordsForAnotherSolver) {
        entrants.add(model(files, "", List.of(), wordsForAnotherSolver.getMessage()));
      }
    }
    return entrants;
  }

  private static ModelWords words(Matcher parts) {
    return ModelWords.of(Optional.ofNullable(parts.group(2)).orElse(""));
  }

  private static List<Entrant> entrants(SourceFiles files, ModelWords words, Task sample) {
    if (!files.problem().isEmpty()) {
      return List.of(model(files, "", List.of(UNREADABLE, files.problem()), null));
    }
    if (!SourceFiles.isJava(files.file())) {
      return Contenders.expand(Entrant.MINIZINC + words.forSolver()).stream()
          .map(name -> miniZinc(files, name.substring(Entrant.MINIZINC.length()), words))
          .toList();
    }
    // One file that cannot be entered must not stop a class from being marked.
    Optional<JavaWork> work = compiled(files);
    List<ModelHost> hosts = JavaWork.hostsFor(files.sources());
    if (hosts.size() == 1) {
      return hosted(
          files, hosts.get(0), work.map(JavaWork::hasBuilder).orElse(true), words, sample);
    }
    if (work.isPresent() && !(words.forSolver() + words.queensWord()).isEmpty()) {
      throw new UnsupportedException(files.name() + " uses no solver, so it takes no words");
    }
    Entrant.Kind kind =
        work.filter(JavaWork::isPlainProgram).isPresent()
            ? Entrant.Kind.COMMAND
            : Entrant.Kind.MODEL;
    return List.of(
        new Entrant(files.name(), kind, files.name(), List.of(), null, files.sources(), null));
  }

  private static Optional<JavaWork> compiled(SourceFiles files) {
    try {
      return Optional.of(new JavaWork(files.sources()));
    } catch (BadInputException toldWhenItRuns) {
      return Optional.empty();
    }
  }

  private static Entrant miniZinc(SourceFiles files, String solver, ModelWords words) {
    if (solver.lastIndexOf(':') > 0) {
      throw new UnsupportedException(
          files.name() + " takes one word, which names a solver of `minizinc --solvers`");
    }
    String all = solver + words.queensWord();
    return model(
        files, all, List.of(Entrant.MINIZINC, all, "" + files.file().toAbsolutePath()), null);
  }

  private static List<Entrant> hosted(
      SourceFiles files, ModelHost host, boolean builder, ModelWords words, Task sample) {
    for (String word : words.forSolver().split("[:,]", -1)) {
      if (host.axes().get(0).accepts(word) || word.equals("tuned")) {
        throw new BadInputException(
            "'" + word + "' chooses a formulation, and " + files.name() + " is its own");
      }
    }
    return Entrants.engines(host.name() + words.forSolver(), sample).stream()
        .map(
            ours ->
                new Entrant(
                    files.name() + ours.name().substring(host.name().length()) + words.queensWord(),
                    Entrant.Kind.MODEL,
                    (builder ? ours.expanded().replace(":alldiff", "") : ours.name())
                        + " on "
                        + SourceFiles.nameOf(files.file()),
                    List.of(ours.name() + words.queensWord()),
                    null,
                    files.sources(),
                    ours.refusal()))
        .toList();
  }

  private static Entrant model(
      SourceFiles files, String words, List<String> arguments, @Nullable String refusal) {
    String name = files.name() + words;
    return new Entrant(name, Entrant.Kind.MODEL, name, arguments, null, files.sources(), refusal);
  }

  /** This may run the user's code, as far as its first request for a solution. */
  static Submission prepare(Entrant entrant, Goal goal) {
    List<String> arguments = entrant.arguments();
    if (arguments.isEmpty()) {
      return new JavaWork(entrant.sources()).withoutSolver(entrant.name(), goal);
    }
    String first = arguments.get(0);
    if (first.equals(UNREADABLE)) {
      throw new BadInputException(arguments.get(1));
    }
    if (first.equals(Entrant.MINIZINC)) {
      return new MiniZincModel(entrant.name(), arguments.get(2), ModelWords.of(arguments.get(1)));
    }
    ModelWords words = ModelWords.of(first);
    return new JavaWork(entrant.sources())
        .withSolver(
            entrant.name(),
            Contenders.parse(first.replaceFirst(":.*", "") + words.forSolver()),
            words.queens());
  }
}
