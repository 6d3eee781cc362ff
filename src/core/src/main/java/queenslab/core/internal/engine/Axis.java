package queenslab.core.internal.engine;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One choice that an engine offers.
 *
 * @param words the words that make the choice, or none if it is written {@code name=K}
 * @param fallback the word in force when none is named, if any
 */
public record Axis(String name, List<String> words, @Nullable String fallback) {
  public static final Axis FORMULATION =
      of("formulation", "alldiff", "pairwise", "mixed", "dual", "boolean");
  public static final Axis CONSISTENCY = of("consistency", "fc", "bc", "ac");
  public static final Axis VARIABLE_ORDER =
      of("variable order", "first-fail", "input-order", "dom-wdeg");
  public static final Axis VALUE_ORDER = of("value order", "min", "median", "random");
  public static final Axis SYMMETRY = of("symmetry", "no-sym", "mirror", "lex");
  public static final Axis RESTARTS = of("restarts", "luby").optional();
  public static final Axis PRESET = of("preset", "stock", "tuned").optional();
  public static final Axis SEED = number("seed", 0);
  public static final Axis THREADS = number("threads", 1);

  /** A choice whose default is the first word. */
  public static Axis of(String name, String... words) {
    return new Axis(name, List.of(words), words[0]);
  }

  public static Axis number(String name, int fallback) {
    return new Axis(name, List.of(), name + "=" + fallback);
  }

  /** This choice with no default. */
  public Axis optional() {
    return new Axis(name, words, null);
  }

  public Axis with(String word) {
    return new Axis(name, Stream.concat(words.stream(), Stream.of(word)).toList(), fallback);
  }

  public Axis without(String word) {
    return new Axis(name, words.stream().filter(other -> !other.equals(word)).toList(), fallback);
  }

  public boolean isNumber() {
    return words.isEmpty();
  }

  boolean accepts(String word) {
    return isNumber() ? word.startsWith(name + "=") : words.contains(word);
  }

  /** The words as help shows them. */
  public List<String> spellings() {
    return isNumber() ? List.of(name + "=K") : words;
  }
}
