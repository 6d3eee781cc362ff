package queenslab.formats.puzzle;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/**
 * Makes random instances as CSPLib .param text. {@link Random}'s sequence is the same on every JVM.
 */
public enum Generator {
  /** Queens that don't attack each other, each on a square chosen uniformly from those left. */
  COMPLETION,
  /** Blocked squares, chosen uniformly. */
  BLOCKED,
  /** Excluded diagonals, chosen uniformly. */
  DIAGONALS;

  private static final int LARGEST_SIZE = 1000;
  private static final int ATTEMPTS = 20;

  public String generate(int n, int givens, long seed) {
    int most = this == COMPLETION ? n : this == BLOCKED ? n * n : 4 * n - 2;
    if (n > LARGEST_SIZE) {
      throw new BadInputException("generate takes n up to " + Text.number(LARGEST_SIZE));
    }
    if (givens > most) {
      String cause = "a board of size %s has room for at most %s givens of this kind, not %s";
      throw new BadInputException(cause.formatted(n, most, givens));
    }
    // Random's first draws from neighbouring seeds are nearly equal, so the seed is scattered.
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    List<Integer> chosen =
        this == COMPLETION ? queens(n, givens, random) : shuffled(most, random).subList(0, givens);
    List<Integer> sorted = chosen.stream().sorted().toList();
    String header =
        "$ queens generate %s %s --givens %s --seed %s\n".formatted(this, n, givens, seed);
    return header
        + switch (this) {
          case COMPLETION -> "letting n = %s\nletting init = %s".formatted(n, pairs(sorted, n, 0));
          case BLOCKED -> "letting n = %s\nletting blocks = %s".formatted(n, pairs(sorted, n, 1));
          case DIAGONALS ->
              "n = %s\nnumdiags = %s\ndiags = %s".formatted(n, givens, pairs(chosen, 2, 0));
        };
  }

  private static List<Integer> queens(int n, int count, Random random) {
    for (int attempt = 0; attempt < Math.max(ATTEMPTS, 2_000_000 / (n * n)); attempt++) {
      List<Integer> queens = new ArrayList<>();
      BitSet taken = new BitSet();
      for (int square : shuffled(n * n, random)) {
        int row = square / n;
        int column = square % n;
        int[] lines = {row, n + column, 2 * n + row + column, 5 * n + row - column};
        if (queens.size() < count && Arrays.stream(lines).noneMatch(taken::get)) {
          Arrays.stream(lines).forEach(taken::set);
          queens.add(square);
        }
      }
      if (queens.size() == count) {
        return queens;
      }
    }
    String cause = "random placement ran out of safe squares before %s. Ask for fewer.";
    throw new BadInputException(cause.formatted(Text.count(count, "queen")));
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }

  private static String pairs(List<Integer> codes, int radix, int base) {
    return codes.stream()
        .map(code -> "[" + (code / radix + base) + ", " + (code % radix + base) + "]")
        .collect(joining(", ", "[", "]\n"));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
