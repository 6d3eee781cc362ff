package queenslab.coursework;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.compare.contender.NamedContenders;
import queenslab.compare.contender.Submission;
import queenslab.compare.results.NamedContender;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.ModelHost;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.java.JavaWork;
import queenslab.coursework.minizinc.MiniZincModel;

/**
 * What follows {@code --model}, as entrants. An entrant's first argument says what runs it: an
 * engine with its words, MiniZinc, or nothing. Java with no solver has no arguments.
 */
public final class Models {
  private static final Pattern FILE = Pattern.compile("(?s)(.*\\.(?:java|mzn))(:[^/\\\\]*)?");
  private static final Pattern FOLDER = Pattern.compile("(?s)(.*?)(:[^/\\\\]*)?");
  private static final String UNREADABLE = "unreadable";

  private Models() {}

  public static List<NamedContender> entrants(String text, Task sample) {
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
    List<NamedContender> entrants = new ArrayList<>();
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

  private static List<NamedContender> entrants(SourceFiles files, ModelWords words, Task sample) {
    if (!files.problem().isEmpty()) {
      return List.of(model(files, "", List.of(UNREADABLE, files.problem()), null));
    }
    if (!SourceFiles.isJava(files.file())) {
      return Contenders.expand(NamedContender.MINIZINC + words.forSolver()).stream()
          .map(name -> miniZinc(files, name.substring(NamedContender.MINIZINC.length()), words))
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
    NamedContender.Kind kind =
        work.filter(JavaWork::isPlainProgram).isPresent()
            ? NamedContender.Kind.COMMAND
            : NamedContender.Kind.MODEL;
    return List.of(
        new NamedContender(
            files.name(), kind, files.name(), List.of(), null, files.sources(), null));
  }

  private static Optional<JavaWork> compiled(SourceFiles files) {
    try {
      return Optional.of(new JavaWork(files.sources()));
    } catch (BadInputException toldWhenItRuns) {
      return Optional.empty();
    }
  }

  private static NamedContender miniZinc(SourceFiles files, String solver, ModelWords words) {
    if (solver.lastIndexOf(':') > 0) {
      throw new UnsupportedException(
          files.name() + " takes one word, which names a solver of `minizinc --solvers`");
    }
    String all = solver + words.queensWord();
    return model(
        files,
        all,
        List.of(NamedContender.MINIZINC, all, "" + files.file().toAbsolutePath()),
        null);
  }

  private static List<NamedContender> hosted(
      SourceFiles files, ModelHost host, boolean builder, ModelWords words, Task sample) {
    for (String word : words.forSolver().split("[:,]", -1)) {
      if (host.axes().get(0).accepts(word) || word.equals("tuned")) {
        throw new BadInputException(
            "'" + word + "' chooses a formulation, and " + files.name() + " is its own");
      }
    }
    return NamedContenders.engines(host.name() + words.forSolver(), sample).stream()
        .map(
            ours ->
                new NamedContender(
                    files.name() + ours.name().substring(host.name().length()) + words.queensWord(),
                    NamedContender.Kind.MODEL,
                    (builder ? ours.expanded().replace(":alldiff", "") : ours.name())
                        + " on "
                        + SourceFiles.nameOf(files.file()),
                    List.of(ours.name() + words.queensWord()),
                    null,
                    files.sources(),
                    ours.refusal()))
        .toList();
  }

  private static NamedContender model(
      SourceFiles files, String words, List<String> arguments, @Nullable String refusal) {
    String name = files.name() + words;
    return new NamedContender(
        name, NamedContender.Kind.MODEL, name, arguments, null, files.sources(), refusal);
  }

  /** This may run the user's code, as far as its first request for a solution. */
  public static Submission prepare(NamedContender entrant, Goal goal) {
    List<String> arguments = entrant.arguments();
    if (arguments.isEmpty()) {
      return new JavaWork(entrant.sources()).withoutSolver(entrant.name(), goal);
    }
    String first = arguments.get(0);
    if (first.equals(UNREADABLE)) {
      throw new BadInputException(arguments.get(1));
    }
    if (first.equals(NamedContender.MINIZINC)) {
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
