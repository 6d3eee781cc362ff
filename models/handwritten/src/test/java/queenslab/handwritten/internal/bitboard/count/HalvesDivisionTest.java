package queenslab.handwritten.internal.bitboard.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Division;

class HalvesDivisionTest {
  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6, 7, 8, 9, 10, 11, 12, 13})
  void bothKernelsCountWhatTheBacktrackerCounts(int n) {
    for (boolean unique : new boolean[] {false, true}) {
      Task task = new Task(Puzzle.of(n), Goal.COUNT, unique);
      OptionalLong expected = Contender.parse("backtrack:bits").run(task).count();
      assertThat(Contender.parse("bitboard:scalar:threads=3").run(task).count())
          .isEqualTo(expected);
      assertThat(Contender.parse("bitboard").run(task).count()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6, 7, 8, 9, 10, 11, 12, 13})
  void bothSchemesAddUpAlike(int n) {
    Division division = new HalvesDivision(n, false, Kernels.of(false));
    assertThat(sum(division.older())).isEqualTo(sum(division));
  }

  private static long sum(Division division) {
    Division.UnitCounter counter = division.newCounter(() -> false);
    return IntStream.range(0, division.units())
        .mapToLong(unit -> counter.count(unit).orElseThrow())
        .sum();
  }

  /** No count of these sizes fits in a test, so the join is checked on made-up halves. */
  @ParameterizedTest
  @ValueSource(ints = {4, 16, 19, 22, 27})
  void theJoinCountsThePairsThatShareNoDiagonal(int n) {
    Geometry geometry = new Geometry(n);
    Random random = new Random(n);
    long[] words =
        LongStream.generate(() -> random.nextLong() & random.nextLong())
            .map(word -> word >>> (Long.SIZE - geometry.shared()))
            .limit(5000)
            .toArray();
    Placements tops = new Placements();
    Placements bottoms = new Placements();
    tops.addUnions(new long[1], 0, 1, words, 0, 3000);
    bottoms.addUnions(new long[1], 0, 1, words, 3000, words.length);
    long pairs =
        words(tops).map(top -> words(bottoms).filter(other -> (top & other) == 0).count()).sum();
    for (Kernel kernel : List.of(Kernels.of(false), Kernels.of(Kernels.hasSimd()))) {
      assertThat(new Join(geometry, kernel, () -> false).count(tops, bottoms)).isEqualTo(pairs);
    }
  }

  private static LongStream words(Placements placements) {
    return Arrays.stream(placements.words(), 0, placements.size());
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 18, 19, 20, 21})
  void theKernelsAgreeOnUnitsOfLargeBoards(int n) {
    Assumptions.assumeTrue(Kernels.hasSimd(), "this JVM has no Vector API");
    Division simd = new HalvesDivision(n, false, Kernels.of(true));
    Division.UnitCounter scalar =
        new HalvesDivision(n, false, Kernels.of(false)).newCounter(() -> false);
    long sum = 0;
    for (int unit : new Random(n).ints(3, 0, simd.units()).toArray()) {
      OptionalLong count = simd.newCounter(() -> false).count(unit);
      assertThat(count).isEqualTo(scalar.count(unit));
      sum += count.orElseThrow();
    }
    assertThat(sum).isPositive();
  }

  /**
   * No count of these sizes fits in a test, so their bit numbering is checked on the halves alone.
   */
  @ParameterizedTest
  @ValueSource(ints = {22, 23, 24, 25, 26, 27})
  void halvesOfTheLargestBoardsAreThoseOfAPlainSearch(int n) {
    Geometry geometry = new Geometry(n);
    MiddleQueen middle = new MiddleQueen(geometry, n % 2 == 1 ? 3 : -1);
    // Neighbouring columns leave few halves, and the two edge columns meet the outermost diagonals.
    int columns = 1 | 1 << (n - 1) | ((1 << (n / 2 - 2)) - 1) << (n / 2 - 4);
    long sum =
        new Halves(geometry, new Quadrants(geometry, true), 1000)
            .sum(
                columns,
                middle,
                Arms.NO_LIMIT,
                (below, tied) -> words(below).map(half -> digest(geometry, half)).sum());
    assertThat(sum).isEqualTo(plain(geometry, middle, 0, columns, 0, 0)).isNotZero();
  }

  private static long digest(Geometry geometry, long half) {
    long shared = half & ((1L << geometry.shared()) - 1);
    return shared * shared + 1;
  }

  private static long plain(
      Geometry geometry, MiddleQueen middle, int row, int columns, long sums, long differences) {
    int n = geometry.n();
    if (columns == 0) {
      long half = 0;
      for (int rank = 0; rank < geometry.shared() / 2; rank++) {
        int fromLongest = rank % 2 == 1 ? (rank + 1) / 2 : -rank / 2;
        half |= (sums >>> (n - 1 + fromLongest) & 1) << 2 * rank;
        half |= (differences >>> (n + fromLongest) & 1) << 2 * rank + 1;
      }
      return digest(geometry, half);
    }
    long sum = 0;
    for (int rest = columns; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      long rising = 1L << (row + column);
      long falling = 1L << (row - column + n);
      if (((sums & rising) | (differences & falling)) == 0 && middle.allows(row, column)) {
        sum +=
            plain(
                geometry,
                middle,
                row + 1,
                columns ^ 1 << column,
                sums | rising,
                differences | falling);
      }
    }
    return sum;
  }
}
