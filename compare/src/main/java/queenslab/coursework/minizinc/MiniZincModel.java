package queenslab.coursework.minizinc;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import queenslab.compare.contender.ModelWords;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.compare.results.Json;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.program.ProgramRun;
import queenslab.formats.TextFiles;

/** A user's MiniZinc model, run by the installed {@code minizinc}. */
public final class MiniZincModel extends Submission {
  /** MiniZinc keeps the time limit itself, and is killed only if it overruns by this much. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  private static final Limits TRIAL = Limits.NONE.withTime(Duration.ofSeconds(20));

  private static final Pattern ENUM = Pattern.compile("(?m)(?:^|;)\\s*+enum\\s++(\\w++)\\s*+=");
  private static final Pattern RESTART =
      Pattern.compile(
          "\\b(?:restart_(?:luby|linear|constant|geometric)|relax_and_reconstruct)\\s*+\\(");

  /** An annotation that takes the arguments of any of those, and that no solver acts on. */
  private static final String NO_RESTART =
"""
annotation left_out(int: a); annotation left_out(float: a, int: b);
annotation left_out(array[int] of var int: a, int: b);
annotation left_out(array[int] of var int: a, int: b, array[int] of int: c);
""";

  private final String file;
  private final String source;
  private final Map<String, String> copies = new HashMap<>();
  private final List<String> command;
  private final Optional<String> named;
  private final Set<String> remarks = new LinkedHashSet<>();
  private final JsonNode declared;
  private final Optional<String> parameter;
  private int fixedSize;

  public MiniZincModel(String name, String file, ModelWords words) {
    super(name);
    named = words.queens();
    this.file = file;
    source = TextFiles.read(Path.of(file), 32);
    command = new ArrayList<>(List.of("minizinc"));
    if (!words.forSolver().isEmpty()) {
      command.addAll(List.of("--solver", words.forSolver().substring(1)));
    }
    declared = declarations();
    List<String> inputs = new ArrayList<>();
    declared.path("input").fieldNames().forEachRemaining(inputs::add);
    if (inputs.size() > 1 || !declared.path("input").findValues("dim").isEmpty()) {
      throw new BadInputException(
          "it needs data for "
              + Text.list(inputs, "and")
              + ", and only n can be given. Set the others in the model.");
    }
    parameter = inputs.stream().findFirst();
    if (parameter.isEmpty()) {
      MiniZincOutput first = solve(model(false), TRIAL);
      if (first.solutions().isEmpty()) {
        throw new BadInputException(
            "it sets n itself, and gave no solution from which to tell its size. Leave n without a"
                + " value, as in `int: n;`.");
      }
      fixedSize = new QueenVariables(first, named).size();
    }
  }

  /**
   * The arguments that name the model, with additions that list its enums and let it be enumerated.
   */
  private List<String> model(boolean enumerated) {
    List<String> files = new ArrayList<>(List.of(file));
    if (enumerated && RESTART.matcher(source).find()) {
      remarks.add(
          "Its restarts were left out of the enumeration, which would never end with them.");
      String folder = String.valueOf(Path.of(file).toAbsolutePath().getParent());
      files =
          new ArrayList<>(
              List.of(
                  saved(RESTART.matcher(source).replaceAll("left_out(")),
                  saved(NO_RESTART),
                  "-I",
                  folder));
    }
    for (MatchResult name : ENUM.matcher(source).results().toList()) {
      files.add(
          saved(
              "constraint trace_stdout(\"%s\" ++ showJSON([e | e in %s]) ++ \"\\n\");"
                  .formatted(MiniZincOutput.ENUM, name.group(1))));
    }
    return files;
  }

  private String saved(String text) {
    return copies.computeIfAbsent(text, MiniZincModel::save);
  }

  private static String save(String text) {
    try {
      Path copy = Files.writeString(Files.createTempFile("queens-model-", ".mzn"), text);
      copy.toFile().deleteOnExit();
      return copy.toString();
    } catch (IOException e) {
      throw new UnavailableException("a copy of it needs a temp folder: " + TextFiles.cause(e));
    }
  }

  private JsonNode declarations() {
    List<String> ask = List.of(file, "--model-interface-only");
    try {
      return Json.read(execute(ask, TRIAL).orElse("{}"), JsonNode.class);
    } catch (BadInputException absent) {
      throw new UnavailableException(
          "a .mzn model needs MiniZinc, and there is no `minizinc` on the PATH. Install it from"
              + " minizinc.org, or with your package manager.");
    } catch (ProgramFailure withSolversLibrary) {
      // Debian's Gecode comes with a library that fails on any model that includes globals.mzn.
      command.addAll(List.of("-G", "std"));
      remarks.add(
          "The solver's library of global constraints does not compile, so MiniZinc's own"
              + " decompositions ran.");
      try {
        return Json.read(execute(ask, TRIAL).orElse("{}"), JsonNode.class);
      } catch (ProgramFailure e) {
        throw new BadInputException("MiniZinc does not accept it: " + e.getMessage());
      }
    }
  }

  @Override
  protected boolean hasObjective() {
    return !declared.path("method").asText().equals("sat");
  }

  @Override
  protected List<String> remarks() {
    return List.copyOf(remarks);
  }

  @Override
  protected Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    requirePlainTask(task, "a MiniZinc model");
    if (limits.failures() != Long.MAX_VALUE) {
      throw new UnsupportedException("MiniZinc has no failure limit");
    }
    int n = task.puzzle().size();
    if (parameter.isEmpty() && n != fixedSize) {
      throw writtenFor(fixedSize);
    }
    boolean all = task.goal().wantsAll();
    List<String> options = new ArrayList<>(model(all));
    parameter.ifPresent(name -> options.addAll(List.of("-D", name + "=" + n)));
    if (all) {
      boolean few = limits.boards() <= Integer.MAX_VALUE && !task.unique();
      options.addAll(few ? List.of("-n", "" + limits.boards()) : List.of("-a"));
    }
    MiniZincOutput output = solve(options, limits);
    List<Board> boards =
        output.solutions().isEmpty() ? List.of() : new QueenVariables(output, named).boards(n);
    // MiniZinc prints each output once, so under an output item spare variables repeat nothing.
    if (declared.path("has_output_item").asBoolean()) {
      boards = boards.stream().distinct().toList();
    }
    long found = deliver(boards, task, limits, consumer);
    StopReason reason;
    if (all && found == limits.boards()) {
      reason = StopReason.BOARD_LIMIT;
    } else if (output.exhausted() || (!all && found > 0)) {
      reason = StopReason.COMPLETE;
    } else if (limits.isCancelled()) {
      reason = StopReason.CANCELLED;
    } else {
      boolean late = limits.time().filter(time -> output.wall().compareTo(time) >= 0).isPresent();
      reason = late ? StopReason.TIME_LIMIT : StopReason.GAVE_UP;
    }
    return new Outcome(reason, found, output.counters(), output.build(), output.search());
  }

  private MiniZincOutput solve(List<String> options, Limits limits) {
    List<String> all = new ArrayList<>(List.of("--output-mode", "json", "--statistics"));
    all.addAll(options);
    limits.time().ifPresent(time -> all.addAll(List.of("-t", "" + (time.toMillis() + 1))));
    long start = System.nanoTime();
    String text =
        execute(all, limits.time().map(time -> limits.withTime(time.plus(GRACE))).orElse(limits))
            .orElse("");
    return MiniZincOutput.read(text, Duration.ofNanos(System.nanoTime() - start));
  }

  /** What MiniZinc printed, unless it had to be stopped. */
  private Optional<String> execute(List<String> options, Limits limits) {
    List<String> all = new ArrayList<>(command);
    all.addAll(options);
    ProgramRun run = ProgramRun.of(all, "", limits);
    return run.reason() == StopReason.COMPLETE ? Optional.of(run.output()) : Optional.empty();
  }
}
