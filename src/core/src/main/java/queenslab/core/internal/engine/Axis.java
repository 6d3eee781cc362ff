package queenslab.core.internal.engine;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/** One choice that an engine offers: a constant of an enum, or a number. */
public sealed interface Axis {
  Numeric SEED = seed(0);
  Numeric THREADS = new Numeric("threads", "threads", 1, 1024, 1, true);

  /** Luby's restarts. The number is the failures in the shortest run. */
  Numeric LUBY = new Numeric("restarts", "luby", 1, Integer.MAX_VALUE, 32, false);

  /** Large neighbourhood search. The number is the percentage of the queens that stay put. */
  Numeric LNS = new Numeric("neighbourhoods", "lns", 1, 99, 85, false);

  Axis BRANCHING = optional("branching", SharedWords.Branching.SQUARES);
  Axis SYMMETRY = of("symmetry", SharedWords.SymmetryBreaking.class);
  Axis PRESET = optional("preset", Preset.values());

  String name();

  /** The word in force when none is named. */
  Optional<String> fallback();

  boolean accepts(String word);

  /** The words as help shows them. */
  List<String> spellings();

  /** A choice whose default is the enum's first constant. */
  static Axis of(String name, Class<? extends Enum<?>> type) {
    return new Choice(name, List.of(type.getEnumConstants()), true);
  }

  /** A choice that is made only if a word names it. */
  static Axis optional(String name, Enum<?>... words) {
    return new Choice(name, List.of(words), false);
  }

  static Numeric seed(int usual) {
    return new Numeric("seed", "seed", 0, Integer.MAX_VALUE, usual, true);
  }

  /** FIRST_FAIL is written first-fail. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** An axis with a word for each of some constants of an enum. */
  record Choice(String name, List<Enum<?>> constants, boolean hasDefault) implements Axis {
    @Override
    public Optional<String> fallback() {
      return hasDefault ? Optional.of(word(constants.get(0))) : Optional.empty();
    }

    @Override
    public boolean accepts(String word) {
      return spellings().contains(word);
    }

    @Override
    public List<String> spellings() {
      return constants.stream().map(Axis::word).toList();
    }
  }

  /**
   * An axis that is written {@code word=K}.
   *
   * @param always whether the usual number is in force unless another is named. If not, the axis is
   *     off unless it is named, and the bare word means the usual number.
   */
  record Numeric(String name, String word, int least, int most, int usual, boolean always)
      implements Axis {
    @Override
    public Optional<String> fallback() {
      return always ? Optional.of(word + "=" + usual) : Optional.empty();
    }

    @Override
    public boolean accepts(String text) {
      return text.startsWith(word + "=") || (!always && text.equals(word));
    }

    @Override
    public List<String> spellings() {
      return always ? List.of(word + "=K") : List.of(word, word + "=K");
    }

    String canonical(String text) {
      return text.equals(word) ? word : word + "=" + read(text);
    }

    int read(String text) {
      if (text.equals(word)) {
        return usual;
      }
      String digits = text.substring(word.length() + 1);
      long value = digits.matches("[0-9]{1,10}") ? Long.parseLong(digits) : -1;
      if (value < least || value > most) {
        throw new BadInputException(
            Text.quote(text) + " needs a whole number from " + least + " to " + most);
      }
      return (int) value;
    }
  }
}
