package queenslab.compare.internal.entry;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.compare.internal.results.Entrant;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.ModelHost;
import queenslab.core.internal.engine.Plan;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/** Turns what a user typed into entrants, and an entrant into something that can be run. */
public final class Entrants {
  private static final Pattern MODEL = Pattern.compile("(?s)(.*\\.java)(:[^/\\\\]*)?");
  private static final int MOST_MODEL_MEGABYTES = 1;

  private Entrants() {}

  /** The contenders of a name or sweep. Words that don't apply are an error, except in a sweep. */
  public static List<Entrant> engines(String sweep, Task sample) {
    List<String> names = Contenders.expand(sweep);
    List<Entrant> entrants = new ArrayList<>();
    for (String name : names) {
      try {
        EngineContender contender = Contenders.parse(name);
        Plan plan = contender.plan(sample);
        entrants.add(
            new Entrant(
                name,
                Entrant.Kind.ENGINE,
                contender.expandedName(),
                List.of(name),
                plan.tree().name().orElse(null),
                contender.sources(plan),
                null));
      } catch (UnsupportedException e) {
        if (names.size() == 1) {
          throw e;
        }
        entrants.add(
            new Entrant(
                name, Entrant.Kind.ENGINE, name, List.of(name), null, Map.of(), e.getMessage()));
      }
    }
    return entrants;
  }

  /**
   * The contenders of {@code FILE.java[:word]...}. The file's imports say which solver it is for.
   */
  public static List<Entrant> models(String text, Task sample) {
    Matcher parts = MODEL.matcher(text);
    if (!parts.matches()) {
      throw new BadInputException(
          "--model needs a .java file, not "
              + Text.quote(text)
              + ". `queens show choco` prints one to start from.");
    }
    Path file = Path.of(parts.group(1));
    Map<String, String> source =
        Map.of(String.valueOf(file.getFileName()), TextFiles.read(file, MOST_MODEL_MEGABYTES));
    List<ModelHost> hosts = ModelCompiler.enginesFor(source.values().iterator().next());
    if (hosts.size() != 1) {
      // The worker reports this, so that one such file does not stop a class from being marked.
      return List.of(
          new Entrant(
              file.toString(), Entrant.Kind.MODEL, file.toString(), List.of(), null, source, null));
    }
    String engine = hosts.get(0).name();
    String words = Objects.requireNonNullElse(parts.group(2), "");
    for (String word : words.split("[:,]", -1)) {
      if (hosts.get(0).axes().get(0).accepts(word) || word.equals("tuned")) {
        throw new BadInputException(
            "'" + word + "' chooses a formulation, and " + file + " is its own");
      }
    }
    return engines(engine + words, sample).stream()
        .map(
            ours ->
                new Entrant(
                    file + ours.name().substring(engine.length()),
                    Entrant.Kind.MODEL,
                    ours.expanded().replace(":alldiff", "") + " on " + file.getFileName(),
                    ours.arguments(),
                    null,
                    source,
                    ours.refusal()))
        .toList();
  }

  public static Entrant command(String line) {
    return new Entrant(
        line.strip(),
        Entrant.Kind.COMMAND,
        line.strip(),
        ShellWords.split(line),
        null,
        Map.of(),
        null);
  }

  /** Numbers the repeats, so that the same contender can be entered twice. */
  public static List<Entrant> withDistinctNames(List<Entrant> entrants) {
    Map<String, Integer> seen = new HashMap<>();
    List<Entrant> named = new ArrayList<>();
    for (Entrant entrant : entrants) {
      int time = seen.merge(entrant.name(), 1, Integer::sum);
      named.add(time == 1 ? entrant : entrant.named(entrant.name() + " #" + time));
    }
    return named;
  }

  /** Compiles a user's model, if that is what it is. */
  public static Contender prepare(Entrant entrant) {
    return switch (entrant.kind()) {
      case ENGINE -> Contenders.parse(entrant.arguments().get(0));
      case MODEL -> ModelCompiler.contender(entrant);
      case COMMAND -> new CommandContender(entrant.name(), entrant.arguments());
    };
  }
}
