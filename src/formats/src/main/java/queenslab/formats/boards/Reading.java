package queenslab.formats.boards;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.formats.boards.Layout.Offer;
import queenslab.formats.boards.NumberLayout.Kind;

/**
 * How a text is read. A misreading is almost never a valid board, so every layout reads the start
 * of the text, and of each family the one whose valid boards explain the most lines is taken.
 */
final class Reading {
  static final int SAMPLE_LINES = 400;
  private static final int SAMPLE_CHARACTERS = 1 << 20;

  /** The size of the boards, or 0 if there are none and none is expected. */
  final int size;

  /** What the lines of valid boards look like. */
  final Set<String> shapes = new HashSet<>();

  private final List<Trial> chosen = new ArrayList<>();
  private final boolean baseGiven;

  /** What one layout makes of the sample. */
  private record Trial(Layout layout, List<Offer> valid, List<Offer> all) {}

  Reading(Lines lines, BoardReader.Options options, int expected) {
    baseGiven = options.base().isPresent();
    List<Integer> bases = baseGiven ? List.of(options.base().getAsInt()) : List.of(1, 0);
    List<List<Trial>> families = new ArrayList<>();
    families.add(RowSplitter.ALL.stream().map(cut -> attempt(new GridLayout(cut), lines)).toList());
    for (List<Kind> kinds :
        List.of(
            List.of(Kind.LIST, Kind.SERIAL),
            List.of(Kind.PAIRS),
            List.of(Kind.CHESS_SQUARES),
            List.of(Kind.VALUE_PER_LINE))) {
      families.add(
          kinds.stream()
              .flatMap(
                  kind ->
                      bases.stream()
                          .map(base -> attempt(new NumberLayout(kind, base, options), lines)))
              .toList());
    }
    List<Trial> trials = families.stream().flatMap(List::stream).toList();
    List<Offer> valid = trials.stream().flatMap(trial -> trial.valid.stream()).toList();
    Stream<Offer> evidence =
        valid.isEmpty()
            ? trials.stream().flatMap(trial -> trial.all.stream()).filter(this::isWhole)
            : valid.stream();
    size =
        evidence.collect(groupingBy(offer -> offer.board().size())).entrySet().stream()
            .max(
                comparingInt(
                    same ->
                        same.getKey() == expected && valid.isEmpty()
                            ? Integer.MAX_VALUE
                            : 2 * lines(same.getValue(), any -> true)
                                + (same.getKey() == expected ? 1 : 0)))
            .map(same -> same.getKey())
            .orElse(expected);
    Comparator<Trial> byValid = comparingInt(trial -> lines(trial.valid, any -> true));
    for (List<Trial> family : families) {
      Trial best =
          Collections.max(family, byValid.thenComparingInt(trial -> lines(trial.all, this::fits)));
      if (!best.valid.isEmpty() || best.all.stream().anyMatch(this::fits)) {
        chosen.add(best);
      }
    }
    // Grids that are drawn in several ways cannot be mistaken for each other.
    families.get(0).stream().filter(trial -> !trial.valid.isEmpty()).forEach(chosen::add);
  }

  private Trial attempt(Layout layout, Lines lines) {
    List<Offer> all = new ArrayList<>();
    int at = 0;
    lines.looked = 0;
    for (Line line = lines.get(0);
        line != null && at < SAMPLE_LINES && lines.looked < SAMPLE_CHARACTERS;
        line = lines.get(at)) {
      Offer offer = layout.read(line, lines, at);
      if (offer != null && all.add(offer) && offer.board().valid()) {
        shapes.add(line.shape());
      }

      at += offer == null ? 1 : offer.lines();
    }
    List<Offer> valid = all.stream().filter(offer -> offer.board().valid()).toList();
    boolean serial = layout instanceof NumberLayout numbers && numbers.kind() == Kind.SERIAL;
    return new Trial(layout, valid, serial && valid.isEmpty() ? List.of() : all);
  }

  private static int lines(List<Offer> offers, Predicate<Offer> counted) {
    return offers.stream().filter(counted).mapToInt(Offer::lines).sum();
  }

  private boolean isWhole(Offer offer) {
    return baseGiven || offer.board().isOnBoard();
  }

  boolean fits(Offer offer) {
    return offer.board().size() == size && isWhole(offer);
  }

  /** A row that is left over from a matrix must not pass for an invalid list. */
  private static boolean isMatrixRow(Line line, Offer offer) {
    return offer.lines() == 1
        && line.values().length > 2
        && IntStream.of(line.values()).map(Math::abs).sum() == 1;
  }

  boolean hasGrids() {
    return chosen.stream().anyMatch(trial -> trial.layout instanceof GridLayout);
  }

  /**
   * The board that starts here: a valid one if any layout gives one, or else the longest that is
   * damaged or of another size. Only a layout that has given valid boards may have a queen off the
   * board.
   */
  @Nullable Offer read(Lines lines, int at) {
    Line line = lines.get(at);
    if (line == null) {
      return null;
    }
    Offer best = null;
    for (Trial trial : chosen) {
      Offer offer = trial.layout.read(line, lines, at);
      if (offer == null) {
        continue;
      }
      boolean sized = offer.board().size() == size;
      if (sized && offer.board().valid()) {
        return offer;
      }
      boolean possible =
          offer.board().valid()
              || (trial.valid.isEmpty() ? fits(offer) && !isMatrixRow(line, offer) : sized);
      best = possible && (best == null || offer.lines() > best.lines()) ? offer : best;
    }
    return best;
  }
}
