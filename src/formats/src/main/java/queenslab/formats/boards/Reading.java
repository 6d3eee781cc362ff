package queenslab.formats.boards;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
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

  /** What one layout makes of the sample: its valid boards, and all that stay on the board. */
  private record Trial(Layout layout, List<Offer> valid, List<Offer> whole) {}

  Reading(Lines lines, BoardReader.Options options, int expected) {
    baseGiven = options.base().isPresent();
    List<Trial> grids =
        RowSplitter.ALL.stream().map(cut -> attempt(new GridLayout(cut), lines)).toList();
    List<List<Trial>> families = new ArrayList<>(List.of(grids));
    for (Kind kind : Kind.values()) {
      // A serial number makes a list no other family, so a text has it everywhere or nowhere.
      if (kind != Kind.SERIAL) {
        families.add(new ArrayList<>());
      }
      for (int base : baseGiven ? List.of(options.base().getAsInt()) : List.of(1, 0)) {
        Trial trial = attempt(new NumberLayout(kind, base, options), lines);
        families.get(families.size() - 1).add(trial);
      }
    }
    Trial top = best(families.stream().flatMap(List::stream).toList(), expected);
    List<Offer> evidence = top.valid.isEmpty() ? top.whole : top.valid;
    boolean asExpected = evidence.isEmpty() || (expected > 0 && lines(evidence, expected) > 0);
    size = asExpected ? expected : evidence.get(0).board().size();
    families.forEach(family -> chosen.add(best(family, size)));
    chosen.removeIf(trial -> trial.valid.isEmpty() && lines(trial.whole, size) == 0);
    // Grids that are drawn in several ways cannot be mistaken for each other.
    grids.stream().filter(trial -> !trial.valid.isEmpty()).forEach(chosen::add);
  }

  private static Trial best(List<Trial> trials, int size) {
    Comparator<Trial> order = comparingInt(trial -> lines(trial.valid, 0));
    order = order.thenComparingInt(trial -> lines(trial.whole, size));
    return Collections.max(trials, order.thenComparingInt(trial -> lines(trial.whole, 0)));
  }

  private Trial attempt(Layout layout, Lines lines) {
    List<Offer> valid = new ArrayList<>();
    List<Offer> whole = new ArrayList<>();
    lines.looked = 0;
    for (int at = 0; at < SAMPLE_LINES && lines.looked < SAMPLE_CHARACTERS; at++) {
      Line line = lines.get(at);
      Offer offer = line == null ? null : layout.read(line, lines, at);
      if (line != null && offer != null) {
        if (isWhole(offer)) {
          whole.add(offer);
        }
        if (offer.board().valid()) {
          valid.add(offer);
          shapes.add(line.shape());
        }
        at += offer.lines() - 1;
      }
    }
    boolean serial = layout instanceof NumberLayout numbers && numbers.kind() == Kind.SERIAL;
    return new Trial(layout, valid, serial ? valid : whole);
  }

  /** How many lines the boards of a size take up, where 0 stands for any size. */
  private static int lines(List<Offer> offers, int size) {
    return offers.stream()
        .mapToInt(at -> size == 0 || at.board().size() == size ? at.lines() : 0)
        .sum();
  }

  private boolean isWhole(Offer offer) {
    return baseGiven || offer.board().isOnBoard();
  }

  boolean fits(Offer offer) {
    return offer.board().size() == size && isWhole(offer);
  }

  /** A row that is left over from a matrix, or a whole one, must not pass for an invalid list. */
  private static boolean isMatrixRow(Line line, Offer offer) {
    return offer.lines() == 1
        && line.values().length > 2
        && (IntStream.of(line.values()).map(Math::abs).sum() == 1 || line.isFlatMatrix());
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
