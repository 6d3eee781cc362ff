package queenslab.formats.puzzle;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.formats.Mangler;

/** Random puzzles in each format, decorated or damaged. */
class PuzzlePropertiesTest {
  /** Each has the lines that may stand between its own, and what may follow one of its own. */
  enum Format {
    DZN("% x", "%*** row = [1]; ***", "/* col = [9];\n. Q . */", "/** % **/", "# note"),
    ESSENCE("$ letting n = 9", "$*** /* ***", "% x", "# note"),
    ASP("% block(1,1).", "%* block(1,1).\n%* *% *%", "%*** x ***%", "%%* x", "#show.", "# note"),
    GRID("# Q . . is a queen", "% . . Q", "$ note", "/* x\n. . */", "#*** note ***");

    private final List<String> comments;

    Format(String... comments) {
      this.comments = List.of(comments);
    }

    List<String> lines(Puzzle puzzle) {
      int n = puzzle.size();
      return switch (this) {
        case DZN ->
            List.of(
                "n = " + n + ";",
                "row = [" + each(puzzle, ", ", square -> "" + (square.row() + 1)) + "];",
                "col = [" + each(puzzle, ", ", square -> "" + (square.column() + 1)) + "];");
        case ESSENCE ->
            ("letting n = "
                    + n
                    + "\nletting blocks = [\n"
                    + each(
                        puzzle,
                        ",\n",
                        square -> square.toString().replace('(', '[').replace(')', ']'))
                    + "]")
                .lines()
                .toList();
        case ASP ->
            ("board(1.." + n + ").\n" + each(puzzle, "\n", square -> "block" + square + "."))
                .lines()
                .toList();
        case GRID ->
            IntStream.range(0, n)
                .mapToObj(
                    row ->
                        IntStream.range(0, n)
                            .mapToObj(column -> puzzle.isBlocked(row, column) ? "x" : ".")
                            .collect(joining(" ")))
                .toList();
      };
    }

    private static String each(Puzzle puzzle, String between, Function<Square, String> text) {
      return puzzle.blocked().stream().map(text).collect(joining(between));
    }
  }

  @Property(seed = "6", tries = 200)
  void decoratingAFileNeverChangesItsPuzzle(@ForAll Format format, @ForAll long seed) {
    Random random = new Random(seed);
    Puzzle puzzle = puzzle(random);
    List<String> lines = new ArrayList<>();
    for (String line : format.lines(puzzle)) {
      String comment = format.comments.get(random.nextInt(format.comments.size()));
      lines.add(
          List.of(
                  line,
                  "  " + line + "\t",
                  "\n" + line,
                  comment + "\n" + line,
                  line + "  " + comment)
              .get(random.nextInt(5)));
    }
    String text = String.join("\n", lines);
    assertThat(parse(text)).as(text).isEqualTo(puzzle);
  }

  @Property(seed = "7", tries = 600)
  void damagingAFileNeverPassesUnnoticed(@ForAll Format format, @ForAll long seed) {
    Random random = new Random(seed);
    Puzzle puzzle = puzzle(random);
    String text = Mangler.slip(String.join("\n", format.lines(puzzle)), random);
    try {
      assertThat(parse(text)).as(text).isEqualTo(puzzle);
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith("f, line ");
    }
  }

  private static Puzzle puzzle(Random random) {
    int n = 4 + random.nextInt(9);
    return Puzzle.of(n)
        .withBlocked(
            IntStream.range(0, 1 + random.nextInt(n))
                .mapToObj(i -> new Square(random.nextInt(n), random.nextInt(n)))
                .toArray(Square[]::new));
  }

  private static Puzzle parse(String text) {
    return PuzzleFiles.parse("f", text, OptionalInt.empty()).puzzle();
  }
}
