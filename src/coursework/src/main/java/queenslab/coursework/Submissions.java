package queenslab.coursework;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import queenslab.compare.contender.NamedContenders;
import queenslab.compare.contender.ShellWords;
import queenslab.compare.contender.SuppliedContender;
import queenslab.compare.contender.Unanswered;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.ContenderSpec.Clock;
import queenslab.compare.results.Json;
import queenslab.compare.results.NamedContender;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.handin.Download;
import queenslab.coursework.java.Compilation;
import queenslab.coursework.java.JavaWork;
import queenslab.coursework.minizinc.MiniZincModel;
import queenslab.coursework.program.FreeOutput;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.PrintingProgram;
import queenslab.coursework.program.Protocol;
import queenslab.coursework.source.Language;
import queenslab.coursework.source.Program;
import queenslab.coursework.source.SourceFolder;
import queenslab.coursework.work.ModelWords;
import queenslab.coursework.work.OwnRun;
import queenslab.coursework.work.Submission;
import queenslab.coursework.work.Submission.Reading;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;
import queenslab.formats.TextFiles;

/** Turns what follows {@code --model} and {@code --command} into contenders, and opens them. */
public final class Submissions implements SuppliedContender.Opener {
  private static final Pattern MODEL = Pattern.compile("(?s)(.*?)(:[^/\\\\]*)?");

  /**
   * What starts a submission, which is kept in its spec.
   *
   * @param path its source file, or "" for a command
   * @param words those that follow the file's name
   * @param answer a pattern for the part of its output that is read, if that is not all of it
   */
  record Details(String path, String words, List<String> command, @Nullable String answer) {
    ContenderSpec timedBy(Clock clock) {
      return new ContenderSpec.Supplied(clock, Json.read(Json.write(this), JsonNode.class));
    }

    static Details of(NamedContender named) {
      return Json.read("" + ((ContenderSpec.Supplied) named.spec()).details(), Details.class);
    }
  }

  /** The contenders of all that was named, in that order, each under a name of its own. */
  public static List<NamedContender> resolve(
      List<String> sweeps, List<String> models, List<String> commands, Task sample) {
    List<NamedContender> all = new ArrayList<>();
    sweeps.forEach(sweep -> all.addAll(NamedContenders.engines(sweep, sample)));
    models.forEach(model -> all.addAll(ofModel(model, sample)));
    for (String line : commands) {
      Details details = new Details("", "", ShellWords.split(line), null);
      all.add(NamedContender.of(line.strip(), details.timedBy(Clock.PROCESS), Map.of()));
    }
    return NamedContenders.withDistinctNames(all);
  }

  /** The pattern becomes part of a program's expanded name, because it decides the answers. */
  public static NamedContender readBy(NamedContender one, String pattern) {
    if (!one.isTimedWhole()) {
      return one;
    }
    Details old = Details.of(one);
    ContenderSpec spec =
        new Details(old.path, old.words, old.command, pattern).timedBy(Clock.PROCESS);
    String expanded = one.expanded() + " --answer '" + pattern + "'";
    return new NamedContender(one.name(), expanded, spec, one.sources(), one.refusal(), null);
  }

  /** Opens a contender that is to run by itself in this JVM. */
  public static Contender alone(NamedContender named, Task task) {
    if (named.refusal() != null) {
      throw new UnsupportedException(named.refusal());
    }
    return named.spec() instanceof ContenderSpec.BuiltIn engine
        ? Contenders.parse(engine.words())
        : Unanswered.naming(
            named.name(), () -> new Submissions().open(named, Map.of(), task.goal()));
  }

  private static List<NamedContender> ofModel(String text, Task sample) {
    Matcher parts = MODEL.matcher(text);
    Path path = Path.of(parts.matches() ? parts.group(1) : text);
    ModelWords words = ModelWords.of(requireNonNullElse(parts.group(2), ""));
    Stream<Path> within =
        Stream.ofNullable(path.toFile().list()).flatMap(Stream::of).map(path::resolve);
    if (("" + path).endsWith(".zip") || within.anyMatch(Download::isNamedByCourseSystem)) {
      throw new BadInputException(
          "--model runs your own models with your own rights, and %s is a download. Mark a class with `queens mark %s`."
              .formatted(path, path));
    }
    if (Files.isDirectory(path) && !text.isEmpty()) {
      return ofFolder(path, words, sample);
    }
    if (!("" + path).matches("(?s).*\\.(java|mzn)")) {
      throw new BadInputException(
          "--model needs a .java file, a .mzn file or a folder, not "
              + Text.quote(text)
              + ". `queens show choco` prints a model to start from.");
    }
    TextFiles.read(path, 1);
    return of("" + path, Program.of(path), words, sample);
  }

  /** Each program in the folder is a model, and so is the likeliest one in each folder within. */
  private static List<NamedContender> ofFolder(Path path, ModelWords words, Task sample) {
    SourceFolder all = SourceFolder.of(path);
    Map<String, Program> models = new TreeMap<>();
    List<String> programs = all.programs();
    for (String file : all.files().stream().filter(one -> Language.of(one).isPresent()).toList()) {
      String top = file.replaceFirst("(?s)/.*", "");
      if (top.equals(file) && programs.contains(file)) {
        models.put(top, Program.of(path.resolve(file)));
      } else if (!top.equals(file) && !models.containsKey(top)) {
        SourceFolder within = SourceFolder.of(path.resolve(top));
        models.put(top, within.program(within.candidates().get(0)));
      }
    }
    if (models.isEmpty()) {
      throw new BadInputException(path + ": it holds no models");
    }
    List<NamedContender> named = new ArrayList<>();
    for (Map.Entry<String, Program> model : models.entrySet()) {
      String name = "" + path.resolve(model.getKey());
      try {
        named.addAll(of(name, model.getValue(), words, sample));
      } catch (UnsupportedException wordsForAnotherSolver) {
        String why = "" + wordsForAnotherSolver.getMessage();
        named.add(named(name, model.getValue(), "", Clock.JVM).refused(why));
      }
    }
    return named;
  }

  /** One contender, unless the words are a sweep. A file that does not compile still gets one. */
  private static List<NamedContender> of(
      String name, Program program, ModelWords words, Task sample) {
    if (program.language() == Language.MINIZINC) {
      List<NamedContender> all = new ArrayList<>();
      for (String solver : Contenders.expand(words.forSolver())) {
        MiniZincModel.requireSolver(name, solver.replaceFirst(":", ""));
        all.add(named(name, program, solver + words.ours(), Clock.ITS_OWN));
      }
      return all;
    }
    boolean java = program.language() == Language.JAVA;
    boolean plain = !java;
    boolean builder = true;
    try {
      if (java) {
        JavaWork work = JavaWork.compile(program.sources());
        plain = work.isPlainProgram();
        builder = work.hasBuilder();
      }
    } catch (Trouble toldWhenItIsOpened) {
      // It keeps the name that it will have when it compiles, so that a run can then be resumed.
    }
    List<Engine> hosts = java ? JavaWork.hostsFor(program.sources()) : List.of();
    if (hosts.size() == 1) {
      return hosted(name, program, hosts.get(0), builder, words, sample);
    }
    if (!words.forSolver().isEmpty() || words.queens().isPresent()) {
      throw new UnsupportedException(
          name + " uses no solver, so it takes no word but " + ModelWords.UP_TO_SYMMETRY);
    }
    return List.of(named(name, program, words.ours(), plain ? Clock.PROCESS : Clock.JVM));
  }

  private static NamedContender named(String name, Program program, String words, Clock clock) {
    String path = "" + program.folder().resolve(program.file()).toAbsolutePath();
    ContenderSpec spec = new Details(path, words, List.of(), null).timedBy(clock);
    return NamedContender.of(name + words, spec, program.sources());
  }

  private static List<NamedContender> hosted(
      String name, Program program, Engine host, boolean build, ModelWords words, Task sample) {
    for (String word : words.forSolver().split("[:,]", -1)) {
      if (host.axes().get(0).accepts(word) || word.equals("tuned")) {
        throw new BadInputException(
            "'" + word + "' chooses a formulation, and " + name + " is its own");
      }
    }
    List<NamedContender> all = new ArrayList<>();
    for (NamedContender engine : NamedContenders.engines(host.name() + words.forSolver(), sample)) {
      String own = engine.name().substring(host.name().length()) + words.ours();
      String search = build ? engine.expanded().replace(":alldiff", "") : engine.name();
      String expanded = search + " on " + FilenameUtils.getName(program.file());
      NamedContender one = named(name, program, own, Clock.JVM);
      all.add(
          new NamedContender(
              one.name(), expanded, one.spec(), one.sources(), engine.refusal(), null));
    }
    return all;
  }

  @Override
  public Map<String, byte[]> prepared(NamedContender named) {
    return Compilation.classesIfDone(named.sources());
  }

  @Override
  public Submission open(NamedContender named, Map<String, byte[]> classes, Goal goal) {
    Details details = Details.of(named);
    ModelWords words = ModelWords.of(details.words);
    Protocol protocol = new FreeOutput(details.answer, true);
    Place here = Place.in(Path.of(""));
    Path path = Path.of(details.path);
    Language language = Language.of(details.path).orElse(null);
    Work work;
    Work ownRun = null;
    if (language == null) {
      work = new PrintingProgram(here, details.command, protocol);
    } else if (language == Language.JAVA) {
      Compilation.remember(named.sources(), classes);
      JavaWork java = JavaWork.compile(named.sources());
      work =
          java.isPlainProgram()
              ? java.program(here, protocol)
              : java.inThisJvm(words.forSolver(), words.queens(), goal, n -> n + "\n");
      ownRun =
          work.facts().alsoPrints()
              ? new OwnRun(java.program(here, new FreeOutput(null, false)))
              : null;
    } else {
      Place beside = Place.in(requireNonNull(path.getParent()));
      work =
          language == Language.MINIZINC
              ? new MiniZincModel(beside, "" + path.getFileName(), words)
              : language.start(Program.of(path), beside, protocol);
    }
    Reading usual = named.isTimedWhole() ? Reading.AS_PRINTED : Reading.AS_MODELLED;
    return new Submission(named.name(), named.expanded(), work, ownRun, words.reading(usual));
  }
}
