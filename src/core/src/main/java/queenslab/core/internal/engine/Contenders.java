package queenslab.core.internal.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.core.BadInputException;
import queenslab.core.internal.Parser;
import queenslab.core.internal.text.Text;

/** Finds the engines, and reads contenders' names. */
public final class Contenders implements Parser {
  private static final int LARGEST_SWEEP = 1000;
  private static final Pattern RANGE = Pattern.compile("[a-z]+=([0-9]{1,9})\\.\\.([0-9]{1,9})");
  private static final List<Engine> ENGINES =
      ServiceLoader.load(Engine.class, Engine.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .sorted(Comparator.comparing(Engine::name))
          .toList();

  /** What {@code Contender.parse} finds through the service loader. */
  @Override
  public <T> T parse(String text, Class<T> type) {
    return type.cast(parse(text));
  }

  public static List<Engine> engines() {
    return ENGINES;
  }

  /** The contenders that commas and ranges stand for: {@code choco:fc,bc:seed=1..5} is ten. */
  public static List<String> expand(String sweep) {
    List<String> names = List.of("");
    for (String part : sweep.split(":", -1)) {
      List<String> choices = choices(part);
      requireSmallSweep((long) names.size() * choices.size());
      names =
          names.stream()
              .flatMap(start -> choices.stream().map(choice -> start + ":" + choice))
              .toList();
    }
    return names.stream().map(name -> name.substring(1)).toList();
  }

  private static List<String> choices(String part) {
    List<String> choices = new ArrayList<>();
    String prefix = "";
    for (String choice : part.split(",", -1)) {
      // In seed=1,2,3 the later numbers belong to the same word.
      String word = choice.matches("[0-9.]+") ? prefix + choice : choice;
      prefix = word.substring(0, word.indexOf('=') + 1);
      Matcher range = RANGE.matcher(word);
      if (!range.matches()) {
        choices.add(word);
        continue;
      }
      int from = Integer.parseInt(range.group(1));
      int to = Integer.parseInt(range.group(2));
      if (to < from) {
        throw new BadInputException("the range " + Text.quote(word) + " runs backwards");
      }
      requireSmallSweep(choices.size() + to - from + 1L);
      for (int number = from; number <= to; number++) {
        choices.add(prefix + number);
      }
    }
    return choices;
  }

  private static void requireSmallSweep(long size) {
    if (size > LARGEST_SWEEP) {
      throw new BadInputException(
          "a sweep may hold at most " + Text.count(LARGEST_SWEEP, "contender"));
    }
  }

  /**
   * Reads one contender. A word that exists but doesn't apply is an {@link UnsupportedException}.
   */
  public static EngineContender parse(String name) {
    if (name.contains(",") || name.contains("..")) {
      throw new BadInputException(
          Text.quote(name) + " is a sweep, and one contender is needed here");
    }
    List<String> parts = List.of(name.split(":", -1));
    Engine engine = engine(parts.get(0));
    Settings settings = new Settings(engine.axes(), Map.of(), Optional.empty());
    for (String word : parts.subList(1, parts.size())) {
      Axis axis = settings.axisOf(word).orElseThrow(() -> refusal(engine, word));
      if (settings.isNamed(axis)) {
        String sweep = Text.quote(settings.word(axis).orElseThrow() + "," + word);
        throw new BadInputException(
            "%s chooses the %s twice. Keep one word, or sweep with %s in compare."
                .formatted(Text.quote(name), axis.name(), sweep));
      }
      settings = settings.with(word);
    }
    for (Axis axis : engine.axes()) {
      if (settings.isNamed(axis) && !settings.openAxes().contains(axis)) {
        throw new UnsupportedException(
            "%s is refused: '%s' already decides the %s"
                .formatted(name, settings.word(Axis.PRESET).orElseThrow(), axis.name()));
      }
    }
    EngineContender contender = new EngineContender(name, engine, settings);
    // Words that suit no task at all are refused here.
    contender.anyPlan();
    return contender;
  }

  public static Engine engine(String name) {
    List<String> names = ENGINES.stream().map(Engine::name).toList();
    if (!names.contains(name)) {
      List<String> owners = owners(name);
      String hint = owners.isEmpty() ? "" : " Did you mean '" + owners.get(0) + ":" + name + "'?";
      throw new UnknownWordException(
          "unknown contender %s.%s The engines are %s."
              .formatted(Text.quote(name), hint, Text.list(names, "and")),
          name,
          owners.isEmpty() ? names : List.of());
    }
    return ENGINES.get(names.indexOf(name));
  }

  private static BadInputException refusal(Engine engine, String word) {
    List<String> owners = owners(word);
    if (!owners.isEmpty()) {
      String elsewhere = "it is a word of " + Text.list(owners, "and");
      String reason = engine.missingWords().getOrDefault(word.replaceFirst("=.*", ""), elsewhere);
      return new UnsupportedException(
          Text.quote(word) + " does not apply to " + engine.name() + ": " + reason);
    }
    String unknown =
        "unknown word %s for %s. `queens list %2$s` gives its words."
            .formatted(Text.quote(word), engine.name());
    List<String> known = engine.axes().stream().flatMap(axis -> axis.spellings().stream()).toList();
    return Word.calledElsewhere(word, engine)
        .map(ours -> new BadInputException(unknown + " Our word for that is '" + ours + "'."))
        .orElse(new UnknownWordException(unknown, word, known));
  }

  private static List<String> owners(String word) {
    return ENGINES.stream().filter(engine -> engine.takes(word)).map(Engine::name).toList();
  }
}
