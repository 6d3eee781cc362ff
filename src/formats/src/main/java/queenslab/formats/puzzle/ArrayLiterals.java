package queenslab.formats.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import queenslab.core.internal.text.Text;
import queenslab.formats.puzzle.Tokens.Pair;
import queenslab.formats.puzzle.Tokens.Value;

/** Reads arrays as MiniZinc and Essence Prime write them. An index set must fit its array. */
record ArrayLiterals(Tokens tokens) {

  /**
   * {@code [1, 2]}, {@code [1: 1, 2: 2]}, {@code array1d(1..2, [1, 2])} or {@code [1, 2;
   * int(1..2)]}.
   */
  List<Value> numbers() {
    if (!tokens.skip("array1d")) {
      tokens.expect("[");
      List<Value> indexes = new ArrayList<>();
      return restOfList(() -> element(indexes));
    }
    tokens.expect("(");
    int line = tokens.line();
    long length = tokens.peek().equals("[") ? -1 : indexSet();
    List<Value> values = flat();
    requireLength(line, length < 0 ? values.size() : length, values.size());
    return values;
  }

  /** A list of lists, {@code [| 1, 2 | 3, 4 |]} or {@code array2d(1..2, 1..2, [1, 2, 3, 4])}. */
  List<Pair> pairs() {
    int line = tokens.line();
    if (tokens.skip("array2d")) {
      tokens.expect("(");
      long rows = indexSet();
      long columns = indexSet();
      List<Value> values = flat();
      requireLength(line, rows * columns, values.size());
      return IntStream.range(0, values.isEmpty() ? 0 : (int) rows)
          .mapToObj(i -> pair(line, values.subList(i * (int) columns, (i + 1) * (int) columns)))
          .toList();
    }
    tokens.expect("[");
    if (!tokens.skip("|")) {
      Supplier<List<Value>> row =
          () -> tokens.skip("(") ? tokens.itemsThrough(tokens::number, ")") : numbers();
      return restOfList(() -> pair(tokens.line(), row.get()));
    }
    List<Pair> pairs = new ArrayList<>();
    do {
      int rowLine = tokens.line();
      List<Value> row = tokens.itemsThrough(tokens::number, "|");
      if (!row.isEmpty()) {
        pairs.add(pair(rowLine, row));
      }
    } while (!tokens.skip("]"));
    return pairs;
  }

  /** The last argument of array1d or array2d. */
  private List<Value> flat() {
    if (!tokens.peek().equals("[")) {
      throw tokens.expected("'['");
    }
    List<Value> values = numbers();
    tokens.expect(")");
    return values;
  }

  private Value element(List<Value> indexes) {
    Value number = tokens.number();
    if (!tokens.skip(":")) {
      return number;
    }
    if (!indexes.isEmpty() && number.value() != indexes.get(0).value() + indexes.size()) {
      throw tokens.error(number.line(), "the index %d is out of turn", number.value());
    }
    indexes.add(number);
    return tokens.number();
  }

  private <T> List<T> restOfList(Supplier<T> item) {
    List<T> items = tokens.items(item, "]", ";");
    int line = tokens.line();
    if (tokens.skip(";")) {
      tokens.expect("int", "(");
      List<Long> ranges = tokens.itemsThrough(() -> range(items.size()), ")");
      requireLength(line, ranges.stream().mapToLong(size -> size).sum(), items.size());
    }
    tokens.expect("]");
    return items;
  }

  private long indexSet() {
    if (tokens.skip("{")) {
      tokens.expect("}", ",");
      return 0;
    }
    long length = range(0);
    tokens.expect(",");
    return length;
  }

  /** How many numbers a range has. In Essence it may be one number, or have no end. */
  private long range(int ifOpen) {
    long first = tokens.number().value();
    if (!tokens.skip("..")) {
      return 1;
    }
    return tokens.peek().equals(")") ? ifOpen : Math.max(0, tokens.number().value() - first + 1);
  }

  private void requireLength(int line, long indexes, int found) {
    if (indexes != found) {
      throw tokens.error(
          line,
          "the indexes are for " + Text.count(indexes, "element") + ", but there are " + found);
    }
  }

  private Pair pair(int line, List<Value> values) {
    if (values.size() != 2) {
      throw tokens.error(line, "expected a pair, but found " + Text.count(values.size(), "number"));
    }
    return new Pair(values.get(0), values.get(1));
  }
}
