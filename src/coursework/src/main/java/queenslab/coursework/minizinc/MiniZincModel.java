package queenslab.coursework.minizinc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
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
import java.util.stream.Stream;
import queenslab.compare.results.Json;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.ProgramRun;
import queenslab.coursework.sandbox.Tool;
import queenslab.coursework.work.ModelWords;
import queenslab.coursework.work.Objectives;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/** Someone's MiniZinc model. The installed {@code minizinc} flattens it, and then solves that. */
public final class MiniZincModel implements Work {
  /** MiniZinc keeps a limit on the clock itself, and is killed only if it overruns by this much. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  private static final Limits TRIAL = Limits.NONE.withTime(Duration.ofSeconds(20));

  private final Place place;
  private final String file;
  private final List<String> command = new ArrayList<>();
  private final Optional<String> named;
  private final Set<String> remarks = new LinkedHashSet<>();
  private final Map<String, Path> saved = new HashMap<>();
  private final Map<Integer, Map<String, Long>> sizes = new HashMap<>();
  private final JsonNode declared;
  private final Optional<String> parameter;
  private final int fixedSize;

  public MiniZincModel(Place place, String file, ModelWords words) {
    this.place = place;
    this.file = "./" + file;
    named = words.queens();
    command.add(place.tool("minizinc"));
    if (!words.forSolver().isEmpty()) {
      command.addAll(List.of("--solver", words.forSolver().substring(1)));
    }
    declared = declarations();
    List<String> inputs = declared.path("input").propertyStream().map(Map.Entry::getKey).toList();
    if (inputs.size() > 1 || !declared.path("input").findValues("dim").isEmpty()) {
      String data = "it needs data for " + Text.list(inputs, "and");
      throw Trouble.unusable(data + ", and only n can be given. Set the others in the model");
    }
    parameter = inputs.stream().findFirst();
    fixedSize = parameter.isEmpty() ? ownSize() : 0;
  }

  private int ownSize() {
    Optional<MiniZincOutput> first =
        flatten(command, 0, TRIAL).map(flat -> solve(flat, List.of(), TRIAL));
    if (first.isEmpty() || first.get().solutions().isEmpty()) {
      throw Trouble.unusable(
          "it sets n itself, and gave no solution from which to tell its size. Leave n without a"
              + " value, as in `int: n;`");
    }
    return new QueenVariables(first.get(), named).size();
  }

  /** Refuses a word that names no installed solver, so that the model is not blamed for it. */
  public static void requireSolver(String file, String word) {
    Place place = Place.in(Path.of(""));
    if (word.isEmpty() || Tool.find("minizinc").isEmpty()) {
      return;
    }
    ProgramRun listing = ProgramRun.of(place, List.of("minizinc", "--solvers-json"), "", TRIAL);
    JsonNode solvers = Json.read(listing.output(), JsonNode.class);
    List<String> ids = solvers.valueStream().map(solver -> solver.path("id").asText()).toList();
    List<String> names = ids.stream().map(id -> id.replaceFirst(".*\\.", "")).distinct().toList();
    boolean tag =
        solvers.findValues("tags").stream()
            .flatMap(JsonNode::valueStream)
            .anyMatch(one -> one.asText().equals(word));
    String name = word.replaceFirst("@.*", "");
    if (!tag && !ids.contains(name) && !names.contains(name) && !word.endsWith(".msc")) {
      throw new BadInputException(
          "%s takes queens=NAME, up-to-symmetry and one solver (%s), and not %s. A MiniZinc model's search is set in its solve item."
              .formatted(file, Text.list(names, "or"), Text.quote(word)));
    }
  }

  private JsonNode declarations() {
    List<String> ask = List.of(file, "--model-interface-only");
    try {
      return Json.read(execute(command, ask, TRIAL).orElse("{}"), JsonNode.class);
    } catch (Trouble withSolversLibrary) {
      // Debian's Gecode comes with a library that fails on any model that includes globals.mzn.
      command.addAll(List.of("-G", "std"));
      remarks.add(
          "The solver's library of global constraints does not compile, so MiniZinc's own"
              + " decompositions ran.");
      try {
        return Json.read(execute(command, ask, TRIAL).orElse("{}"), JsonNode.class);
      } catch (Trouble e) {
        throw e.text().contains("no solver ")
            ? new Trouble(
                Trouble.Kind.MISSING, "it needs a solver that MiniZinc lacks: " + e.text())
            : e.asCompileError("MiniZinc does not accept it: " + e.text());
      }
    }
  }

  @Override
  public Facts facts() {
    return new Facts("minizinc", "", List.copyOf(remarks), null, false);
  }

  @Override
  public Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    Work.requirePlainTask(task, "a MiniZinc model");
    if (limits.failures() != Long.MAX_VALUE) {
      throw new UnsupportedException("MiniZinc has no failure limit");
    }
    int n = task.puzzle().size();
    if (parameter.isEmpty() && n != fixedSize) {
      throw Trouble.writtenFor(fixedSize);
    }
    boolean optimises = !declared.path("method").asText().equals("sat");
    Consumer<Board> taker = optimises ? Objectives.onlyOneBoard(task, consumer) : consumer;

    long start = System.nanoTime();
    Optional<FlatModel> flattened = flatten(command, n, limits);
    if (flattened.isEmpty()) {
      return Work.stopped(limits.isCancelled() ? StopReason.CANCELLED : StopReason.TIME_LIMIT);
    }
    boolean all = task.goal().wantsAll();
    FlatModel flat = all ? flattened.get().withoutRestarts() : flattened.get();
    if (!flat.equals(flattened.get())) {
      remarks.add(
          "Its restarts were left out of the enumeration, which would never end with them.");
    }
    List<String> many =
        limits.boards() <= Integer.MAX_VALUE ? List.of("-n", "" + limits.boards()) : List.of("-a");
    MiniZincOutput output = solve(flat, all ? many : List.of(), limits);
    Duration wall = Duration.ofNanos(System.nanoTime() - start);
    List<Board> boards = boards(output, n, all);
    boolean late =
        limits.time().filter(time -> wall.compareTo(time) >= 0).isPresent()
            || place.countsProcessorTime();
    StopReason reason =
        output.exhausted() || (!all && !boards.isEmpty())
            ? StopReason.COMPLETE
            : limits.isCancelled()
                ? StopReason.CANCELLED
                : late ? StopReason.TIME_LIMIT : StopReason.GAVE_UP;
    Map<String, Long> counters = new HashMap<>(output.counters());
    counters.putAll(
        sizes.computeIfAbsent(n, any -> withWholeGlobals(n, limits).orElse(flat).size()));
    Duration search = output.search().orElse(wall.minus(flat.time()));
    Outcome whole = new Outcome(reason, boards.size(), counters, flat.time(), search);
    return Work.deliver(boards, whole, limits, taker);
  }

  private List<Board> boards(MiniZincOutput output, int n, boolean all) {
    if (output.solutions().isEmpty()) {
      return List.of();
    }
    List<Board> boards = new QueenVariables(output, named).boards(n);
    // MiniZinc prints each output once, so under an output item spare variables repeat nothing.
    return !all
        ? List.of(boards.get(boards.size() - 1))
        : declared.path("has_output_item").asBoolean()
            ? boards.stream().distinct().toList()
            : boards;
  }

  /** The model in a form whose size is the same whatever a solver makes of its globals. */
  private Optional<FlatModel> withWholeGlobals(int n, Limits limits) {
    Map<String, byte[]> library = new HashMap<>();
    for (String predicate : FlatModel.WHOLE_GLOBALS) {
      String name = predicate.substring(0, predicate.indexOf('('));
      library.put(name + ".mzn", ("predicate " + predicate + ";").getBytes(UTF_8));
    }
    // MiniZinc takes a library only as a solver's, and this one is never run.
    String solver =
        """
        {"id": "whole", "name": "whole", "version": "1", "mznlib": ".", "executable": %s}\
        """;
    library.put("whole.msc", solver.formatted(Json.write(command.get(0))).getBytes(UTF_8));
    List<String> start =
        List.of(command.get(0), "--solver", "" + place.save(library).resolve("whole.msc"));
    try {
      return flatten(start, n, limits);
    } catch (Trouble needsItsSolversOwnLibrary) {
      return Optional.empty();
    }
  }

  /** In this output mode every variable is shown, whatever the model's own output item has. */
  private Optional<FlatModel> flatten(List<String> start, int n, Limits limits) {
    List<String> options = new ArrayList<>(List.of(file, "-c", "-s", "--json-stream"));
    options.addAll(List.of("--output-mode", "dzn", "--output-fzn-to-stdout", "--no-output-ozn"));

    parameter.ifPresent(name -> options.addAll(List.of("-D", name + "=" + n)));
    return execute(start, options, limits).map(FlatModel::read);
  }

  private MiniZincOutput solve(FlatModel flat, List<String> options, Limits limits) {
    Path folder =
        saved.computeIfAbsent(
            flat.text(), text -> place.save(Map.of("model.fzn", text.getBytes(UTF_8))));
    List<String> all = new ArrayList<>(List.of("" + folder.resolve("model.fzn"), "-s"));
    all.addAll(options);
    Optional<Duration> clock = limits.time().filter(time -> !place.countsProcessorTime());
    clock.ifPresent(time -> all.addAll(List.of("-t", "" + (time.toMillis() + 1))));
    Limits outer = clock.map(time -> limits.withTime(time.plus(GRACE))).orElse(limits);
    return MiniZincOutput.read(execute(command, all, outer).orElse(""));
  }

  /** What MiniZinc printed, unless it had to be stopped. */
  private Optional<String> execute(List<String> start, List<String> options, Limits limits) {
    ProgramRun run =
        ProgramRun.of(place, Stream.concat(start.stream(), options.stream()).toList(), "", limits);
    if (run.trouble().isPresent()) {
      // With --json-stream, an error is one of the messages on standard output.
      for (String line : run.output().lines().toList()) {
        if (line.startsWith("{\"type\": \"error\"")) {
          String message = Json.read(line, JsonNode.class).path("message").asText();
          throw new Trouble(Trouble.Kind.CRASHED, "MiniZinc stops at an error: " + message);
        }
      }
      throw run.trouble().get();
    }
    return Optional.of(run.output()).filter(any -> run.reason() == StopReason.COMPLETE);
  }
}
