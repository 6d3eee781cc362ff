package queenslab.cli.option;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;
import queenslab.core.internal.text.Text;

/** Guesses what a slip of the keyboard was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** " Did you mean 'x'?" for the nearest candidate, or "" if none is near. */
  public static String suggestion(String typed, Collection<String> candidates) {
    String word = Text.shorten(typed, 60).toLowerCase(Locale.ROOT);
    ToIntFunction<String> distance =
        candidate -> LevenshteinDistance.getDefaultInstance().apply(word, candidate);
    return candidates.stream()
        .min(Comparator.comparingInt(distance))
        .filter(best -> distance.applyAsInt(best) <= Math.max(2, best.length() / 2))
        .map(best -> " Did you mean '" + best + "'?")
        .orElse("");
  }
}
