package queenslab.core.internal.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/** The words chosen on an engine's axes. Immutable. */
public final class Settings {
  private static final int MOST_THREADS = 1024;

  private final List<Axis> axes;
  private final Map<String, String> named;

  private Settings(List<Axis> axes, Map<String, String> named) {
    this.axes = axes;
    this.named = named;
  }

  static Settings defaults(List<Axis> axes) {
    return new Settings(axes, Map.of());
  }

  Optional<Axis> axisOf(String word) {
    return axes.stream().filter(axis -> axis.accepts(word)).findFirst();
  }

  /** These settings with the words added, each replacing any other on its axis. */
  public Settings with(String... words) {
    Map<String, String> more = new HashMap<>(named);
    for (String word : words) {
      Axis axis =
          axisOf(word).orElseThrow(() -> new IllegalArgumentException("no such word: " + word));
      more.put(axis.name(), axis.isNumber() ? checkedNumber(axis, word) : word);
    }
    return new Settings(axes, more);
  }

  public Settings without(Axis axis) {
    Map<String, String> fewer = new HashMap<>(named);
    fewer.remove(axis.name());
    return new Settings(axes, fewer);
  }

  public boolean offers(Axis axis) {
    return axes.stream().anyMatch(own -> own.name().equals(axis.name()));
  }

  /** Whether a word was chosen on this axis, as opposed to left to its default. */
  public boolean isNamed(Axis axis) {
    return named.containsKey(axis.name());
  }

  /** The word in force on an axis, or "" if there is none. */
  public String word(Axis axis) {
    for (Axis own : axes) {
      if (own.name().equals(axis.name())) {
        return named.getOrDefault(own.name(), Objects.requireNonNullElse(own.fallback(), ""));
      }
    }
    return "";
  }

  public boolean has(String word) {
    return axisOf(word).filter(axis -> word(axis).equals(word)).isPresent();
  }

  public int number(Axis axis) {
    return Integer.parseInt(word(axis).substring(axis.name().length() + 1));
  }

  /** The axes that a preset leaves no choice on, and on which a word was named all the same. */
  List<Axis> namedBesidePreset() {
    return axes.stream().filter(axis -> isFixedByPreset(axis) && isNamed(axis)).toList();
  }

  /** Every word in force, defaults included. */
  public List<String> words() {
    return axes.stream()
        .filter(axis -> !isFixedByPreset(axis))
        .map(this::word)
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private boolean isFixedByPreset(Axis axis) {
    return isNamed(Axis.PRESET) && !axis.isNumber() && !axis.name().equals(Axis.PRESET.name());
  }

  private static String checkedNumber(Axis axis, String word) {
    boolean threads = axis.equals(Axis.THREADS);
    long least = threads ? 1 : 0;
    long most = threads ? MOST_THREADS : Integer.MAX_VALUE;
    String digits = word.substring(axis.name().length() + 1);
    long value = digits.matches("[0-9]{1,10}") ? Long.parseLong(digits) : -1;
    if (value < least || value > most) {
      throw new BadInputException(
          Text.quote(word) + " needs a whole number from " + least + " to " + most);
    }
    return axis.name() + "=" + value;
  }
}
