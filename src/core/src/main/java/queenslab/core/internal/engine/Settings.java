package queenslab.core.internal.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The words chosen on an engine's axes. An enum's class stands for its axis.
 *
 * @param named the chosen words, by the names of their axes
 * @param user the user's model that takes the place of the formulation, if any
 */
public record Settings(List<Axis> axes, Map<String, String> named, Optional<UserModel> user) {

  public Settings hosting(UserModel model) {
    return new Settings(axes, named, Optional.of(model));
  }

  /** The constant in force on an axis that has a default. */
  public <E extends Enum<E>> E get(Class<E> type) {
    return find(type).orElseThrow();
  }

  public <E extends Enum<E>> Optional<E> find(Class<E> type) {
    return axisWith(type.getEnumConstants()[0])
        .flatMap(this::word)
        .map(word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace('-', '_')));
  }

  public boolean has(Enum<?> constant) {
    return axisWith(constant).flatMap(this::word).equals(Optional.of(Axis.word(constant)));
  }

  public boolean hasAny(Enum<?>... constants) {
    return Stream.of(constants).anyMatch(this::has);
  }

  /** Whether the axis is switched on, as {@code luby} is by naming it. */
  public boolean has(Axis.Numeric axis) {
    return word(axis).isPresent();
  }

  /** The number in force, which is the usual one where the engine has no such axis. */
  public int number(Axis.Numeric axis) {
    return word(axis).map(axis::read).orElse(axis.usual());
  }

  /** Whether a word was chosen on this axis, as opposed to left to its default. */
  public boolean isNamed(Axis axis) {
    return named.containsKey(axis.name());
  }

  public boolean isNamed(Class<? extends Enum<?>> type) {
    return axisWith(type.getEnumConstants()[0]).filter(this::isNamed).isPresent();
  }

  /** These settings with the constants chosen, each replacing any other on its axis. */
  public Settings with(Enum<?>... constants) {
    Settings more = this;
    for (Enum<?> constant : constants) {
      more = more.with(Axis.word(constant));
    }
    return more;
  }

  public Settings with(String word) {
    Axis axis = axisOf(word).orElseThrow(() -> new IllegalArgumentException(word));
    Map<String, String> more = new HashMap<>(named);

    more.put(axis.name(), axis instanceof Axis.Numeric numeric ? numeric.canonical(word) : word);
    return new Settings(axes, Map.copyOf(more), user);
  }

  public Settings without(Axis axis) {
    Map<String, String> fewer = new HashMap<>(named);
    fewer.remove(axis.name());
    return new Settings(axes, Map.copyOf(fewer), user);
  }

  /** Every word in force, defaults included. */
  public List<String> words() {
    return openAxes().stream().flatMap(axis -> word(axis).stream()).toList();
  }

  /** The axes that no preset has decided. */
  public List<Axis> openAxes() {
    return isNamed(Axis.PRESET) ? axes.stream().filter(Settings::outlastsPreset).toList() : axes;
  }

  private static boolean outlastsPreset(Axis axis) {
    return axis.equals(Axis.PRESET) || (axis instanceof Axis.Numeric numeric && numeric.always());
  }

  /** The word in force on an axis, if there is one. */
  public Optional<String> word(Axis axis) {
    return wordOn(axis.name());
  }

  Optional<String> wordOn(String axis) {
    for (Axis own : axes) {
      if (own.name().equals(axis)) {
        return Optional.ofNullable(named.get(axis)).or(own::fallback);
      }
    }
    return Optional.empty();
  }

  Optional<Axis> axisOf(String word) {
    return axes.stream().filter(axis -> axis.accepts(word)).findFirst();
  }

  private Optional<Axis> axisWith(Enum<?> constant) {
    return axes.stream()
        .filter(axis -> axis instanceof Axis.Choice choice && choice.constants().contains(constant))
        .findFirst();
  }
}
