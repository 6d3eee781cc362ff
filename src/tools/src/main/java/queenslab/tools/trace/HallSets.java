package queenslab.tools.trace;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.Square;
import queenslab.core.internal.engine.Pruning;
import queenslab.core.internal.text.Text;

/**
 * Hall's theorem. Every row needs a column of its own, so k rows that have k columns between them
 * use those up, and k rows that have fewer are a dead end. The same holds for other kinds of line:
 * here the rows or columns that need one are the owners. Sets of owners and of lines are bitmasks.
 */
final class HallSets {
  /** A kind of line. */
  enum Line {
    ROW,
    COLUMN,
    RISING_DIAGONAL,
    FALLING_DIAGONAL;

    int through(Square square, int n) {
      return switch (this) {
        case ROW -> square.row();
        case COLUMN -> square.column();
        case RISING_DIAGONAL -> square.row() + square.column();
        case FALLING_DIAGONAL -> square.row() - square.column() + n - 1;
      };
    }

    String noun() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  private final Squares left;
  private final Line owner;
  private final Line line;
  private final boolean intervals;
  private final int n;

  /** The lines that each owner has. For intervals, also all that lie between those. */
  private final long[] linesOf;

  /** A largest matching: the owner that each line is given to, or -1. */
  private final int[] ownerOf;

  private long unseated;
  private long visited;

  private HallSets(Pruning rule, Line line, Squares left) {
    this.left = left;
    this.line = line;
    owner = rule == Pruning.ROW_SETS || rule == Pruning.ROW_INTERVALS ? Line.ROW : Line.COLUMN;
    intervals = rule == Pruning.ROW_INTERVALS || rule == Pruning.COLUMN_INTERVALS;
    n = left.size();
    linesOf = new long[n];
    left.list()
        .forEach(square -> linesOf[owner.through(square, n)] |= 1L << line.through(square, n));
    if (intervals) {
      Arrays.setAll(
          linesOf, i -> 2 * Long.highestOneBit(linesOf[i]) - Long.lowestOneBit(linesOf[i]));
    }
    ownerOf = new int[2 * n];
    Arrays.fill(ownerOf, -1);
    for (int each = 0; each < n; each++) {
      visited = 0;
      unseated |= seat(each) ? 0 : 1L << each;
    }
  }

  /** The smallest Hall set that removes some of the wanted squares. */
  static Optional<Reason> usedUp(Pruning rule, List<Line> lines, Squares left, Squares wanted) {
    return smallest(rule, lines, left, sets -> sets.usedUp(wanted.list()));
  }

  /** The smallest set that has too few lines. */
  static Optional<Reason> tooFew(Pruning rule, List<Line> lines, Squares left) {
    return smallest(rule, lines, left, HallSets::tooFew);
  }

  private static Optional<Reason> smallest(
      Pruning rule, List<Line> lines, Squares left, Function<HallSets, Stream<Reason>> reasons) {
    return lines.stream()
        .map(line -> new HallSets(rule, line, left))
        .filter(sets -> sets.line != sets.owner)
        .flatMap(reasons)
        .min(Comparator.comparingInt(reason -> reason.marked().size()));
  }

  private Stream<Reason> usedUp(List<Square> wanted) {
    return members(~unseated & (1L << n) - 1)
        .mapToLong(this::rivals)
        .filter(set -> Long.bitCount(set) > 1 && Long.bitCount(lines(set)) == Long.bitCount(set))
        .distinct()
        .boxed()
        .flatMap(set -> usedUp(set, wanted).stream());
  }

  private Optional<Reason> usedUp(long set, List<Square> wanted) {
    long lines = lines(set);
    List<Square> crossed =
        wanted.stream()
            .filter(square -> isIn(lines, line, square) && !isIn(set, owner, square))
            .filter(square -> !intervals || hasBoundIn(lines, square))
            .toList();
    if (crossed.isEmpty()) {
      return Optional.empty();
    }
    List<Square> own = left.where(square -> isIn(set, owner, square));
    String used =
        line == Line.ROW || line == Line.COLUMN ? name(line, lines) : diagonals(lines, own);
    return Reason.prune(crossed, name(owner, set) + " use up " + used, own, null);
  }

  /** Bounds consistency only ever shortens an owner's interval, from one of its ends. */
  private boolean hasBoundIn(long lines, Square square) {
    long own = linesOf[owner.through(square, n)];
    return ((Long.lowestOneBit(own) | Long.highestOneBit(own)) & lines) != 0;
  }

  /** Names each by a square on it, which is one of the set's own if it can be. */
  private String diagonals(long lines, List<Square> own) {
    Map<Integer, String> named = new LinkedHashMap<>();
    Stream.concat(own.stream(), Squares.all(n).list().stream())
        .filter(square -> isIn(lines, line, square))
        .forEach(square -> named.putIfAbsent(line.through(square, n), square.toString()));
    return "the " + line.noun() + "s through " + Text.list(List.copyOf(named.values()), "and");
  }

  private Stream<Reason> tooFew() {
    return members(unseated).mapToLong(this::rivals).mapToObj(this::tooFew);
  }

  private Reason tooFew(long set) {
    List<Square> own = left.where(square -> isIn(set, owner, square));
    long lines = own.stream().map(square -> line.through(square, n)).distinct().count();
    return Reason.of(
        name(owner, set) + " have only " + Text.count(lines, line.noun()) + " between them", own);
  }

  /** Finds the owner a line, if need be by moving other owners on. */
  private boolean seat(int seeker) {
    visited |= 1L << seeker;
    for (long rest = linesOf[seeker]; rest != 0; rest &= rest - 1) {
      int wanted = Long.numberOfTrailingZeros(rest);
      int holder = ownerOf[wanted];
      if (holder < 0 || ((visited >>> holder & 1) == 0 && seat(holder))) {
        ownerOf[wanted] = seeker;
        return true;
      }
    }
    return false;
  }

  /** An owner, those that hold its lines, those that hold theirs, and so on. */
  private long rivals(int first) {
    long set = 1L << first;
    for (long known = 0; known != set; ) {
      known = set;
      for (long rest = lines(known); rest != 0; rest &= rest - 1) {
        int holder = ownerOf[Long.numberOfTrailingZeros(rest)];
        set |= holder < 0 ? 0 : 1L << holder;
      }
    }
    return set;
  }

  private long lines(long owners) {
    long lines = 0;
    for (long rest = owners; rest != 0; rest &= rest - 1) {
      lines |= linesOf[Long.numberOfTrailingZeros(rest)];
    }
    return lines;
  }

  private boolean isIn(long set, Line kind, Square square) {
    return (set >>> kind.through(square, n) & 1) != 0;
  }

  private String name(Line kind, long set) {
    return Reason.numbered(kind.noun(), members(set).boxed().toList());
  }

  private IntStream members(long set) {
    return IntStream.range(0, n).filter(each -> (set >>> each & 1) != 0);
  }
}
