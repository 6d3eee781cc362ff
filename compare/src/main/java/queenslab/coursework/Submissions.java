package queenslab.coursework;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import queenslab.compare.check.Verdict;
import queenslab.compare.check.WrongAnswer;
import queenslab.compare.contender.Coursework;
import queenslab.compare.contender.Coursework.Mark;
import queenslab.compare.contender.ModelWords;
import queenslab.compare.contender.NamedContenders;
import queenslab.compare.contender.ShellWords;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.contender.Submission;
import queenslab.compare.report.Layout;
import queenslab.compare.report.Report;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.HandIn;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.compare.results.SubmissionNotes;
import queenslab.compare.results.Witness;
import queenslab.compare.worker.Sandbox;
import queenslab.compare.worker.WorkingCopy;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.ModelHost;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.diagnosis.Causes;
import queenslab.coursework.diagnosis.Diagnosis;
import queenslab.coursework.handin.Download;
import queenslab.coursework.handin.Language;
import queenslab.coursework.handin.SourceFiles;
import queenslab.coursework.handin.Unpacker;
import queenslab.coursework.java.Compilation;
import queenslab.coursework.java.JavaWork;
import queenslab.coursework.marks.Marks;
import queenslab.coursework.minizinc.MiniZincModel;
import queenslab.coursework.program.BuiltProgram;
import queenslab.coursework.program.CommandContender;

/** Turns what follows {@code --model} and {@code --command} into contenders, and opens them. */
public final class Submissions implements Coursework {
  private static final Pattern FILE = Pattern.compile("(?s)(.*\\.(?:java|mzn))(:[^/\\\\]*)?");
  private static final Pattern FOLDER = Pattern.compile("(?s)(.*?)(:[^/\\\\]*)?");

  /** The contenders of all that was named, in that order, each under a name of its own. */
  public static List<NamedContender> resolve(
      List<String> sweeps, List<String> models, List<String> commands, Task sample) {
    List<NamedContender> all = new ArrayList<>();
    sweeps.forEach(sweep -> all.addAll(NamedContenders.engines(sweep, sample)));
    models.forEach(model -> all.addAll(ofModel(model, sample)));
    for (String line : commands) {
      List<String> arguments = ShellWords.split(line);
      all.add(
          NamedContender.of(line.strip(), new ContenderSpec.Command(arguments, null), Map.of()));
    }
    return NamedContenders.withDistinctNames(all);
  }

  /** Opens a contender that is to run by itself in this JVM. */
  public static Contender alone(NamedContender contender, Task task) {
    return SoloRun.naming(
        contender.name(), () -> NamedContenders.open(contender, Map.of(), task.goal()));
  }

  private static List<NamedContender> ofModel(String text, Task sample) {
    Matcher file = FILE.matcher(text);
    if (file.matches() && !Files.isDirectory(Path.of(file.group(1)))) {
      return of(SourceFiles.ofFile(Path.of(file.group(1))), words(file), sample);
    }
    Matcher folder = FOLDER.matcher(text);
    if (!folder.matches()
        || text.isEmpty()
        || !(Files.isDirectory(Path.of(folder.group(1))) || folder.group(1).endsWith(".zip"))) {
      throw new BadInputException(
          "--model needs a .java file, a .mzn file, a folder or a zip, not "
              + Text.quote(text)
              + ". `queens show choco` prints a model to start from.");
    }
    // What it unpacks is needed until the JVM ends, and is removed then.
    Download download = Download.of(Path.of(folder.group(1)), null, name -> false, new Unpacker());
    return download.students().stream()
        .map(student -> SourceFiles.of(student, false))
        .flatMap(files -> ofStudent(files, words(folder), sample).stream())
        .toList();
  }

  /** One contender, unless the words are a sweep. */
  static List<NamedContender> ofStudent(SourceFiles files, ModelWords words, Task sample) {
    List<NamedContender> all;
    try {
      all = of(files, words, sample);
    } catch (UnsupportedException wordsForAnotherSolver) {
      String reason = String.valueOf(wordsForAnotherSolver.getMessage());
      all = List.of(named(files, new ContenderSpec.Unusable(reason)).refused(reason));
    }
    return all.stream().map(one -> one.handedIn(requireNonNull(files.handIn()))).toList();
  }

  private static ModelWords words(Matcher parts) {
    return ModelWords.of(Optional.ofNullable(parts.group(2)).orElse(""));
  }

  /**
   * A file that cannot be entered still gets its row, and does not stop a class from being marked.
   */
  private static List<NamedContender> of(SourceFiles files, ModelWords words, Task sample) {
    if (!files.problem().isEmpty()) {
      return List.of(named(files, new ContenderSpec.Unusable(files.problem())));
    }
    Language language = Language.of(files.file()).orElseThrow();
    if (language == Language.MINIZINC) {
      return Contenders.expand(words.forSolver()).stream()
          .map(solver -> miniZinc(files, solver, words))
          .toList();
    }
    if (language != Language.JAVA) {
      requireNoWords(files, words);
      return List.of(named(files, language.script(files)));
    }
    Optional<JavaWork> work = Optional.empty();
    String problem = "";
    try {
      work = Optional.of(new JavaWork(files.sources()));
    } catch (BadInputException e) {
      problem = String.valueOf(e.getMessage());
    }
    // It keeps the name that it will have when it compiles, so that a run can then be resumed.
    Optional<ContenderSpec> unusable =
        work.isEmpty() ? Optional.of(new ContenderSpec.Unusable(problem)) : Optional.empty();
    List<ModelHost> hosts = JavaWork.hostsFor(files.sources());
    if (hosts.size() == 1) {
      return hosted(files, hosts.get(0), work.map(JavaWork::hasBuilder).orElse(true), words, sample)
          .stream()
          .map(model -> unusable.map(model::withSpec).orElse(model))
          .toList();
    }
    if (unusable.isPresent()) {
      return List.of(named(files, unusable.get()));
    }
    requireNoWords(files, words);
    return List.of(
        named(
            files,
            work.orElseThrow().isPlainProgram()
                ? new ContenderSpec.JavaProgram(null)
                : new ContenderSpec.JavaMethod()));
  }

  private static void requireNoWords(SourceFiles files, ModelWords words) {
    if (!(words.forSolver() + words.ours()).isEmpty()) {
      throw new UnsupportedException(files.name() + " uses no solver, so it takes no words");
    }
  }

  private static NamedContender named(SourceFiles files, ContenderSpec spec) {
    return NamedContender.of(files.name(), spec, files.sources());
  }

  private static NamedContender miniZinc(SourceFiles files, String solver, ModelWords words) {
    if (solver.lastIndexOf(':') > 0) {
      throw new UnsupportedException(
          files.name() + " takes one word, which names a solver of `minizinc --solvers`");
    }
    String all = solver + words.ours();
    return NamedContender.of(
        files.name() + all, new ContenderSpec.MiniZinc(files.file(), all), files.sources());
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
            engine ->
                new NamedContender(
                    files.name() + engine.name().substring(host.name().length()) + words.ours(),
                    (builder ? engine.expanded().replace(":alldiff", "") : engine.name())
                        + " on "
                        + FilenameUtils.getName(files.file()),
                    new ContenderSpec.SolverModel(engine.name() + words.ours()),
                    files.sources(),
                    engine.refusal(),
                    null,
                    null))
        .toList();
  }

  @Override
  public Map<String, byte[]> classes(NamedContender submission) {
    return Compilation.classesIfDone(submission.sources());
  }

  @Override
  public boolean leavesNoTrace(NamedContender handIn) {
    return handIn.staysOutOfWorker()
        || handIn.isExternal()
        || Compilation.of(handIn.sources()).onlyComputes();
  }

  @Override
  public Submission open(NamedContender submission, Map<String, byte[]> classes, Goal goal) {
    String name = submission.name();
    ContenderSpec spec = submission.spec();
    if (spec instanceof ContenderSpec.Unusable unusable) {
      throw new BadInputException(unusable.problem());
    }
    if (spec instanceof ContenderSpec.Command command) {
      return new CommandContender(name, command.arguments(), command.answer());
    }
    HandIn handIn = submission.handIn();
    Optional<Path> copy = WorkingCopy.here();
    UnaryOperator<List<String>> confined =
        line ->
            handIn == null || copy.isEmpty()
                ? line
                : Sandbox.around(handIn.sandbox(), copy.get(), line);
    if (spec instanceof ContenderSpec.Script script) {
      return new BuiltProgram(submission, script, confined);
    }
    if (spec instanceof ContenderSpec.MiniZinc model) {

      String file =
          handIn == null
              ? model.file()
              : copy.isPresent()
                  ? "./" + model.file()
                  : requireNonNull(handIn.files().get(model.file()));

      ModelWords words = ModelWords.of(model.words());
      return new MiniZincModel(name, file, words).judgedUpToSymmetry(words.upToSymmetry());
    }
    Compilation.remember(submission.sources(), classes);
    JavaWork work = new JavaWork(submission.sources());
    if (spec instanceof ContenderSpec.SolverModel model) {
      ModelWords words = ModelWords.of(model.words());
      return work.solverProgram(
              name,
              Contenders.parse(model.words().replaceFirst(":.*", "") + words.forSolver()),
              words.queens())
          .judgedUpToSymmetry(words.upToSymmetry());
    }
    return spec instanceof ContenderSpec.JavaProgram program
        ? new CommandContender(name, confined.apply(work.commandLine()), program.answer())
        : work.leetCodeMethod(name, goal);
  }

  @Override
  public List<String> causes(WrongAnswer wrong) {
    return Diagnosis.of(wrong);
  }

  @Override
  public List<Mark> marks(Results results) {
    return Marks.of(new Report(results, Layout.DEFAULT));
  }

  /** A mistake that is there to see in the code comes before one that is inferred from boards. */
  @Override
  public Optional<String> likelyCause(Results results, Verdict verdict, int contender) {
    return results
        .notes(contender)
        .findFirst()
        .map(SubmissionNotes::cause)
        .or(() -> Causes.of(results, verdict, contender))
        .or(
            () ->
                results
                    .ownSize(contender)
                    .map(SubmissionNotes.OwnSize::witness)
                    .map(Witness::cause))
        .map(cause -> Causes.withAdvice(cause, results.contender(contender)));
  }
}
