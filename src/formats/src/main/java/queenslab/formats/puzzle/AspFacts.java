package queenslab.formats.puzzle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;
import queenslab.formats.puzzle.Tokens.Pair;
import queenslab.formats.puzzle.Tokens.Value;

/**
 * Reads {@code board} and {@code block} facts as clingo does: with ranges, pools, arithmetic, and
 * constants that may be defined anywhere in the file. A term stands for any number of values.
 */
final class AspFacts {
  private static final int MOST_VALUES = 10_000_000;
  private static final int MOST_PARTS = 200;
  private static final Map<String, IntBinaryOperator> OPERATORS =
      Map.of(
          "+",
          Math::addExact,
          "-",
          Math::subtractExact,
          "*",
          Math::multiplyExact,
          "/",
          (a, b) -> a / b);

  final List<Value> boards = new ArrayList<>();
  final List<Pair> blocks = new ArrayList<>();

  /** The definition of each constant that has not been needed yet. */
  private final Map<String, Tokens> definitions = new HashMap<>();

  private final Map<String, Value> numbers;
  private long valuesMade;
  private int parts;

  /** The constants' values are added to the numbers that the file gives in other ways. */
  AspFacts(Tokens ahead, Map<String, Value> numbers) {
    this.numbers = numbers;
    while (!ahead.peek().isEmpty()) {
      if (ahead.next().equals("#const")) {
        definitions.putIfAbsent(ahead.next(), ahead.fork());
      }
    }
  }

  /** Reads the next statement, if it is one of ASP's. */
  boolean statement(Tokens in) {
    if (!in.peek().matches("(?i)#.*|board|block")) {
      return false;
    }
    int line = in.line();
    String name = in.next().toLowerCase(Locale.ROOT);
    parts = 0;
    switch (name) {
      case "board", "block" -> fact(in, name.equals("block"));
      case "#const" -> define(in.newName(), in);
      case "#program" -> in.expect("base");
      case "#show", "#defined" -> {
        // What is shown has no bearing on the puzzle.
        if (!in.peek().equals(".")) {
          in.next();
          in.expect("/");
          in.number();
        }
      }
      default ->
          throw in.error(
              line,
              "%s is not supported: put all of the facts, and only facts, in one file",
              Text.quote(name));
    }
    if (!name.equals("#const") || in.peek().equals(".")) {
      in.expect(".");
    }
    return true;
  }

  private void define(String name, Tokens in) {
    definitions.remove(name);
    in.expect("=");
    List<Value> values = range(in);
    if (values.size() == 1) {
      numbers.put(name, values.get(0));
    }
  }

  private void fact(Tokens in, boolean isBlock) {
    in.expect("(");
    do {
      parts = 0;
      List<Value> first = range(in);
      if (isBlock) {
        in.expect(",");
        parts = 0;
        blocks.addAll(product(in, first, range(in), (a, b) -> Stream.of(new Pair(a, b))));
      } else {
        boards.addAll(first);
      }
    } while (in.skip(";"));
    in.expect(")");
  }

  private List<Value> range(Tokens in) {
    List<Value> low = sum(in);
    return in.skip("..") ? product(in, low, sum(in), (from, to) -> between(in, from, to)) : low;
  }

  private Stream<Value> between(Tokens in, Value from, Value to) {
    spend(in, (long) to.value() - from.value());
    return IntStream.rangeClosed(from.value(), to.value())
        .mapToObj(value -> new Value(value, from.line()));
  }

  private List<Value> sum(Tokens in) {
    List<Value> values = factors(in);
    while (in.peek().matches("[-+]")) {
      values = applied(in, values, in.next(), factors(in));
    }
    return values;
  }

  private List<Value> factors(Tokens in) {
    List<Value> values = atom(in);
    while (in.peek().matches("[*/]")) {
      values = applied(in, values, in.next(), atom(in));
    }
    return values;
  }

  private List<Value> atom(Tokens in) {
    int line = in.line();
    if (++parts > MOST_PARTS) {
      throw in.error(line, "a term may have at most %d parts", MOST_PARTS);
    } else if (in.skip("-")) {
      return applied(in, List.of(new Value(0, line)), "-", atom(in));
    } else if (in.skip("(")) {
      List<Value> pool = new ArrayList<>();
      do {
        pool.addAll(range(in));
      } while (in.skip(";"));
      in.expect(")");
      return pool;
    }
    return List.of(in.peek().matches("[a-z]\\w*") ? constant(in) : in.number());
  }

  private Value constant(Tokens in) {
    int line = in.line();
    String name = in.next();
    if (definitions.containsKey(name)) {
      define(name, definitions.get(name));
    }
    Value value = numbers.get(name);
    if (value == null) {
      throw in.error(line, "%s has no #const that gives it one number", Text.quote(name));
    }
    return new Value(value.value(), line);
  }

  private List<Value> applied(Tokens in, List<Value> left, String sign, List<Value> right) {
    IntBinaryOperator operator = Objects.requireNonNull(OPERATORS.get(sign));
    BinaryOperator<Value> result =
        (a, b) -> new Value(operator.applyAsInt(a.value(), b.value()), a.line());
    try {
      return product(in, left, right, result.andThen(Stream::of));
    } catch (ArithmeticException e) {
      throw in.error(left.get(0).line(), "this term divides by zero or is out of range");
    }
  }

  private <T> List<T> product(
      Tokens in, List<Value> left, List<Value> right, BiFunction<Value, Value, Stream<T>> each) {
    spend(in, (long) left.size() * right.size());
    return left.stream().flatMap(a -> right.stream().flatMap(b -> each.apply(a, b))).toList();
  }

  private void spend(Tokens in, long values) {
    valuesMade += Math.max(0, values - 1);
    if (valuesMade > MOST_VALUES) {
      throw in.error(in.line(), "the ranges are past the limit of %,d values", MOST_VALUES);
    }
  }
}
