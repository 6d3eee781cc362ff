package queenslab.core.internal.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/** Finds the engines, and reads contenders' names. */
public final class Contenders {
  private static final int LARGEST_SWEEP = 1000;
  private static final List<Engine> ENGINES =
      ServiceLoader.load(Engine.class, Engine.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .sorted(Comparator.comparing(Engine::name))
          .toList();

  private Contenders() {}

  public static List<Engine> engines() {
    return ENGINES;
  }

  /** The contenders that commas stand for: {@code choco:fc,bc} is two. */
  public static List<String> expand(String sweep) {
    List<String> names = List.of("");
    for (String part : sweep.split(":", -1)) {
      List<String> longer = new ArrayList<>();
      for (String start : names) {
        String previous = "";
        for (String choice : part.split(",", -1)) {
          // In seed=1,2,3 the later numbers belong to the same word.
          boolean bareNumber = choice.matches("[0-9]+");
          previous = (bareNumber ? previous.substring(0, previous.indexOf('=') + 1) : "") + choice;
          longer.add(start + ":" + previous);
        }
        if (longer.size() > LARGEST_SWEEP) {
          throw new BadInputException(
              "a sweep may hold at most " + Text.count(LARGEST_SWEEP, "contender"));
        }
      }
      names = longer;
    }
    return names.stream().map(name -> name.substring(1)).toList();
  }

  /**
   * Reads one contender. A word that exists but doesn't apply is an {@link UnsupportedException}.
   */
  public static EngineContender parse(String name) {
    if (name.contains(",")) {
      throw new BadInputException(
          Text.quote(name) + " is a sweep, and one contender is needed here");
    }
    List<String> parts = List.of(name.split(":", -1));
    Engine engine = engine(parts.get(0));
    Settings settings = Settings.defaults(engine.axes());
    for (String word : parts.subList(1, parts.size())) {
      Axis axis = settings.axisOf(word).orElseThrow(() -> refusal(engine, word));
      if (settings.isNamed(axis)) {
        throw new BadInputException(
            Text.quote(name)
                + " chooses the "
                + axis.name()
                + " twice. Keep one word, or sweep with "
                + Text.quote(settings.word(axis) + "," + word)
                + " in compare.");
      }
      settings = settings.with(word);
    }
    Optional<String> objection =
        presetObjection(settings).isPresent()
            ? presetObjection(settings)
            : engine.objection(settings);
    if (objection.isPresent()) {
      throw new UnsupportedException(name + " is refused: " + objection.get());
    }
    return new EngineContender(name, engine, settings, null);
  }

  private static Optional<String> presetObjection(Settings settings) {
    return settings.namedBesidePreset().stream()
        .findFirst()
        .map(axis -> "'" + settings.word(Axis.PRESET) + "' already decides the " + axis.name());
  }

  private static Engine engine(String name) {
    List<String> names = ENGINES.stream().map(Engine::name).toList();
    if (!names.contains(name)) {
      List<String> owners = owners(name);
      String hint =
          owners.isEmpty()
              ? Text.suggestion(name, names)
              : " Did you mean '" + owners.get(0) + ":" + name + "'?";
      throw new BadInputException(
          "unknown contender "
              + Text.quote(name)
              + "."
              + hint
              + " The engines are "
              + Text.list(names, "and")
              + ".");
    }
    return ENGINES.get(names.indexOf(name));
  }

  private static BadInputException refusal(Engine engine, String word) {
    List<String> owners = owners(word);
    if (!owners.isEmpty()) {
      String reason = engine.whyNot(word).orElse("it is a word of " + Text.list(owners, "and"));
      return new UnsupportedException(
          Text.quote(word) + " does not apply to " + engine.name() + ": " + reason);
    }
    List<String> words = engine.axes().stream().flatMap(axis -> axis.spellings().stream()).toList();
    return new BadInputException(
        "unknown word "
            + Text.quote(word)
            + " for "
            + engine.name()
            + "."
            + Text.suggestion(word, words)
            + (words.isEmpty() ? " It takes none." : " It takes " + Text.list(words, "and") + "."));
  }

  private static List<String> owners(String word) {
    return ENGINES.stream()
        .filter(engine -> engine.axes().stream().anyMatch(axis -> axis.accepts(word)))
        .map(Engine::name)
        .toList();
  }
}
