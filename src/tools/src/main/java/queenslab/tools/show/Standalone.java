package queenslab.tools.show;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.compare.contender.ShellWords;
import queenslab.compare.results.AtomicFiles;
import queenslab.core.BadInputException;
import queenslab.core.Objective;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.Restarts;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.text.Resources;

/**
 * A whole program for a contender's words. The engine's {@code Queens.mustache} gives its main
 * method, in which a word is a section, and {@code {{ValueOrder.search}}} stands for what the
 * chosen constant does in that method of the engine's own enum.
 */
public record Standalone(String source, String pom) {
  private static final String TEMPLATE = "Queens.mustache";
  private static final Pattern NEEDS = Pattern.compile("\\{\\{! needs (\\S+):(\\S+) }}\n");
  private static final Pattern REFUSED = Pattern.compile("Refused: (.*)");
  private static final Pattern CONSTANT = Pattern.compile(" +\\w+ (\\w+) = [\"\\w]+;\n");

  /** A larger table of weights would not fit in a Java method. */
  private static final int LARGEST_TABLE = 80;

  public static Standalone of(EngineContender contender, Task task) {
    Class<?> engine = contender.engine().getClass();
    if (engine.getResource(TEMPLATE) == null) {
      throw refusal(
          contender,
          "only choco, cpsat and ortools-cp have such programs. Without --standalone, `show` prints"
              + " its source");
    }
    requireOnePlan(contender, task);
    Listings listings = new Listings(engine);
    Map<String, Object> scope = scope(contender, task, listings);
    String template = Resources.read(engine, TEMPLATE);
    MatchResult needs = NEEDS.matcher(template).results().findFirst().orElseThrow();
    String main = withoutSpareConstants(render(template, scope));
    Matcher refused = REFUSED.matcher(main);
    if (refused.find()) {
      throw refusal(contender, refused.group(1));
    }
    String whole = main.substring(0, main.lastIndexOf('}')) + render(part("members"), scope) + "}";
    String version = Resources.version(needs.group(1), needs.group(2));
    Map<String, String> library =
        Map.of("group", needs.group(1), "artifact", needs.group(2), "version", version);
    return new Standalone(listings.link(whole), render(part("pom"), library));
  }

  private static void requireOnePlan(EngineContender contender, Task task) {
    Objective objective = task.objective();
    if (objective != null && objective.weights().size() > LARGEST_TABLE) {
      throw refusal(contender, "a program holds weights for n up to " + LARGEST_TABLE);
    }
    if (objective != null && objective.weights().isEmpty()) {
      String large = contender.resolvedName(Task.best(Puzzle.of(50), objective));
      if (!large.equals(contender.resolvedName(task))) {
        throw refusal(contender, "its words depend on n. For n = 50 they are " + large);
      }
    }
  }

  private static Map<String, Object> scope(
      EngineContender contender, Task task, Listings listings) {
    SearchPlan plan = contender.plan(task);
    Settings settings = plan.settings();
    Map<String, Object> scope = new HashMap<>();
    for (Axis axis : contender.engine().axes()) {
      if (axis instanceof Axis.Choice choice) {
        for (Enum<?> word : choice.constants()) {
          if (settings.word(axis).equals(Optional.of(Axis.word(word)))) {
            scope.put(Axis.word(word), true);
            // The core's words have no listing.
            scope.put(
                word.getDeclaringClass().getSimpleName(),
                word.getDeclaringClass().getPackage().equals(Axis.class.getPackage())
                    ? Map.of()
                    : listings.arms(word));
          }
        }
      } else if (axis instanceof Axis.Numeric number && settings.has(number)) {
        scope.put(number.word(), settings.number(number));
      }
    }
    addGoal(scope, task, EngineContender.symmetriesToBreak(plan, task));
    boolean luby = settings.has(Axis.LUBY);
    String restarts = Restarts.grows(settings) + ", " + Restarts.lubyUnit(settings);
    scope.put("neighbourhoods", settings.number(Axis.LNS) + ", " + restarts);
    scope.put("monitored", luby || task.optimizes() || scope.containsKey("sbds"));
    scope.put("randomised", scope.containsKey("random") || scope.containsKey("random-row"));
    scope.put("threaded", settings.number(Axis.THREADS) > 1);
    scope.put(
        "inParts",
        task.goal().wantsAll() || scope.containsKey("split") || scope.containsKey("VariableOrder"));
    scope.put(
        "title", "N-Queens as Queens Lab's " + contender.name() + " solves it. The argument is n.");
    return scope;
  }

  private static void addGoal(Map<String, Object> scope, Task task, List<Symmetry> broken) {
    boolean all = task.goal().wantsAll();
    boolean orbits = all && !broken.isEmpty();
    scope.put("n", task.puzzle().size());
    scope.put("all", all);
    scope.put("first", !all && !task.optimizes());
    scope.put("prints", task.goal().deliversBoards());
    scope.put("orbits", orbits);
    scope.put("readsBoard", orbits || task.goal().deliversBoards());
    if (!broken.isEmpty()) {
      scope.put("symmetries", literal(broken.stream().map(Symmetry::number).toList()));
    }
    Objective objective = task.objective();
    if (objective != null) {
      Stream.of("optimize", objective.direction(), objective.measure())
          .forEach(word -> scope.put(word.toString(), true));
      scope.put("table", objective.weights().stream().map(Standalone::literal).toList());
    }
  }

  private static String literal(List<Integer> numbers) {
    return numbers.toString().replace('[', '{').replace(']', '}');
  }

  /** A template names the seed and the consistency, whether or not these words use them. */
  private static String withoutSpareConstants(String main) {
    String code = main.replaceAll("//.*", "");
    return CONSTANT
        .matcher(main)
        .replaceAll(line -> code.split("\\b" + line.group(1) + "\\b", -1).length > 2 ? "$0" : "");
  }

  private static String render(String template, Map<String, ?> scope) {
    String whole =
        Pattern.compile("( +)\\{\\{> (\\w+)}}\n")
            .matcher(template)
            .replaceAll(
                use -> Matcher.quoteReplacement(part(use.group(2)).indent(use.group(1).length())));
    DefaultMustacheFactory verbatim =
        new DefaultMustacheFactory() {
          @Override
          public void encode(String value, Writer writer) {
            new PrintWriter(writer).print(value);
          }
        };
    return verbatim
        .compile(new StringReader(whole), TEMPLATE)
        .execute(new StringWriter(), scope)
        .toString();
  }

  private static String part(String name) {
    return Resources.read(Standalone.class, name + ".mustache");
  }

  private static BadInputException refusal(EngineContender contender, String reason) {
    return new BadInputException(contender.name() + " cannot stand alone: " + reason + ".");
  }

  /** Writes a Maven project, and returns the command that runs it. Edited files are never lost. */
  public String writeTo(Path folder) {
    AtomicFiles.saveNew(
        Map.of(
            folder.resolve("pom.xml"), pom, folder.resolve("src/main/java/Queens.java"), source));
    return ShellWords.join(
        List.of("mvn", "-q", "-f", folder.resolve("pom.xml").toString(), "compile", "exec:java"));
  }
}
