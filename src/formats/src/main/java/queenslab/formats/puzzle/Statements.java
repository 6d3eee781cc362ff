package queenslab.formats.puzzle;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.internal.text.Text;
import queenslab.formats.puzzle.Tokens.Pair;
import queenslab.formats.puzzle.Tokens.Value;

/** Reads CSPLib's three .param forms, MiniZinc data and ASP facts. */
final class Statements {
  private static final int MOST_EXCLUDED_SQUARES = 5_000_000;
  private static final List<String> NAMES =
      List.of("n", "blocks", "init", "diags", "numdiags", "row", "col");

  private final Tokens tokens;
  private final Map<String, Integer> lineOf = new HashMap<>();
  private final Map<String, Value> numbers = new HashMap<>();
  private final Map<String, Value> lengths = new LinkedHashMap<>();
  private final Map<String, List<Value>> arrays = new HashMap<>();
  private final Map<String, List<Pair>> pairs = new HashMap<>();
  private final ArrayLiterals literals;
  private final AspFacts facts;

  Statements(Tokens tokens) {
    this.tokens = tokens;
    literals = new ArrayLiterals(tokens);
    facts = new AspFacts(tokens.fork(), numbers);
  }

  PuzzleFiles.Reading read(OptionalInt diagonals) {
    while (!tokens.peek().isEmpty()) {
      statement();
    }
    lengths.forEach(this::requireLength);
    int n = size();
    List<String> notes = new ArrayList<>();
    List<Square> blocked = new ArrayList<>(squares(n, pairs("blocks"), 1));
    blocked.addAll(squares(n, facts.blocks, 1));
    blocked.addAll(squares(n, rowsAndColumns(), 1));
    if (pairs.containsKey("diags")) {
      int all = pairs("diags").size();
      blocked.addAll(excluded(n, diagonals.orElse(all)));
      if (diagonals.isEmpty()) {
        String note = "%s: all %s are excluded. --diagonals D takes the first D.";
        notes.add(note.formatted(tokens.file, Text.count(all, "diagonal")));
      }
    } else if (diagonals.isPresent()) {
      throw noDiagonals(tokens.file);
    } else if (numbers.containsKey("numdiags")) {
      throw tokens.error(tokens.line(), "there is a 'numdiags' but no 'diags'");
    }
    return new PuzzleFiles.Reading(new Puzzle(n, squares(n, pairs("init"), 0), blocked), notes);
  }

  static BadInputException noDiagonals(String file) {
    return new BadInputException(file + ": --diagonals needs a file with a 'diags' list");
  }

  private void statement() {
    if (tokens.peek().equals("language")) {
      tokens.skipLine();
      return;
    }
    if (facts.statement(tokens)) {
      return;
    }
    boolean declared = tokens.skip("letting");
    if (tokens.skip("int")) {
      tokens.expect(":");
    }
    int line = tokens.line();
    String name = tokens.newName().toLowerCase(Locale.ROOT);
    lineOf.put(name, line);
    boolean assigned = (declared && tokens.skip("be")) || tokens.skip("=");
    if (!NAMES.contains(name) && !(assigned && tokens.atNumber())) {
      throw unknown(name, line);
    }
    if (!assigned) {
      throw tokens.expected("'='");
    }
    switch (name) {
      case "n", "numdiags" -> numbers.put(name, tokens.number());
      case "row", "col" -> arrays.put(name, literals.numbers());
      case "blocks", "init", "diags" -> pairs.put(name, literals.pairs());
      default -> lengths.put(name, tokens.number());
    }
    if (!tokens.skip(";")) {
      tokens.skip(".");
    }
  }

  /** A model needs a name for the length of its lists. Any other number would change the puzzle. */
  private void requireLength(String name, Value number) {
    if (Stream.concat(arrays.values().stream(), pairs.values().stream())
        .noneMatch(list -> list.size() == number.value())) {
      throw unknown(name, number.line());
    }
  }

  private BadInputException unknown(String name, int line) {
    String cause =
        "unknown statement %s. The known ones are %s, board(...) and block(...). Start a comment"
            + " with %% or $.";
    return tokens.error(line, cause, Text.quote(name), String.join(", ", NAMES));
  }

  private int size() {
    Value n = numbers.get("n");
    BitSet boardFacts = new BitSet();
    List<Value> rows = facts.boards;
    rows.forEach(row -> boardFacts.set(within(row, "the size", 1, Puzzle.LARGEST_SIZE)));
    int last = boardFacts.length() - 1;
    if (n == null && last < 1) {
      throw tokens.error(tokens.line(), "the board's size is missing: give n, or board facts");
    }
    int line = rows.isEmpty() ? 1 : rows.get(0).line();
    if (boardFacts.cardinality() > 1 && boardFacts.cardinality() != last) {
      throw tokens.error(line, "the board facts skip %d", boardFacts.nextClearBit(1));
    }
    if (n != null && last >= 1 && last != n.value()) {
      throw tokens.error(line, "the board facts end at %d, but n is %d", last, n.value());
    }
    return n == null ? last : within(n, "the size", 1, Puzzle.LARGEST_SIZE);
  }

  private List<Pair> pairs(String name) {
    return pairs.getOrDefault(name, List.of());
  }

  private List<Pair> rowsAndColumns() {
    List<Value> rows = arrays.getOrDefault("row", List.of());
    List<Value> columns = arrays.getOrDefault("col", List.of());
    if (rows.size() != columns.size()) {
      int line = lineOf.getOrDefault("col", tokens.line());
      throw tokens.error(
          line, "'row' has %s but 'col' has %d", Text.count(rows.size(), "number"), columns.size());
    }
    return IntStream.range(0, rows.size())
        .mapToObj(i -> new Pair(rows.get(i), columns.get(i)))
        .toList();
  }

  private List<Square> squares(int n, List<Pair> given, int base) {
    List<Square> squares = new ArrayList<>();
    for (Pair pair : given) {
      int row = within(pair.first(), "row", base, n - 1 + base);
      int column = within(pair.second(), "column", base, n - 1 + base);
      squares.add(new Square(row - base, column - base));
    }
    return squares;
  }

  private int within(Value value, String what, int least, int most) {
    if (value.value() < least || value.value() > most) {
      String cause = "%s %d is out of range: here it runs from %d to %d";
      throw tokens.error(value.line(), cause, what, value.value(), least, most);
    }
    return value.value();
  }

  private List<Square> excluded(int n, int count) {
    List<Pair> all = pairs("diags");
    int line = lineOf.getOrDefault("diags", 1);
    Value declared = numbers.get("numdiags");
    if (declared != null && declared.value() != all.size()) {
      String cause = "numdiags is %d, but 'diags' lists %d";
      throw tokens.error(declared.line(), cause, declared.value(), all.size());
    } else if (count > all.size()) {
      throw tokens.error(line, "--diagonals asks for %d, but 'diags' lists %d", count, all.size());
    } else if ((long) count * n > MOST_EXCLUDED_SQUARES) {
      String cause = "n times the number of diagonals is past the limit of %,d";
      throw tokens.error(line, cause, MOST_EXCLUDED_SQUARES);
    }
    List<Square> squares = new ArrayList<>();
    for (Pair diagonal : all.subList(0, count)) {
      int value = within(diagonal.first(), "diagonal", 0, 2 * n - 2);
      boolean isSum = within(diagonal.second(), "type", 0, 1) == 1;
      for (int row = 0; row < n; row++) {
        int column = isSum ? value - row : row - value + n - 1;
        if (column >= 0 && column < n) {
          squares.add(new Square(row, column));
        }
      }
    }
    return squares;
  }
}
