package queenslab.formats.puzzle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;
import queenslab.formats.puzzle.Tokens.Pair;
import queenslab.formats.puzzle.Tokens.Value;

/**
 * Reads {@code board} and {@code block} facts as clingo does: with ranges, pools, arithmetic, and
 * constants that may be defined anywhere in the file.
 */
final class AspFacts {
  private static final int MOST_VALUES = 10_000_000;
  private static final int MOST_PARTS = 200;

  /** A term stands for any number of values, which are known once the whole file has been read. */
  private interface Term extends Supplier<List<Value>> {}

  private final Tokens tokens;
  private final Map<String, Value> assigned;
  private final Map<String, Term> constants = new HashMap<>();
  private final Map<String, List<Value>> evaluated = new HashMap<>();
  private final List<Term> boards = new ArrayList<>();
  private final List<Supplier<List<Pair>>> blocks = new ArrayList<>();
  private long valuesMade;
  private int parts;

  /** {@code assigned} has the numbers that the file gives in other ways than by #const. */
  AspFacts(Tokens tokens, Map<String, Value> assigned) {
    this.tokens = tokens;
    this.assigned = assigned;
  }

  /** Reads the next statement, if it is one of ASP's. */
  boolean statement() {
    int line = tokens.line();
    String name = tokens.peek();
    if (!name.startsWith("#")
        && !name.equalsIgnoreCase("board")
        && !name.equalsIgnoreCase("block")) {
      return false;
    }
    tokens.next();
    switch (name) {
      case "#const" -> define(line, tokens.next());
      case "#program" -> tokens.expect("base");
      case "#show", "#defined" -> signature();
      default -> {
        if (name.startsWith("#")) {
          throw tokens.error(
              line,
              Text.quote(name)
                  + " is not supported: put all of the facts, and only facts, in one file");
        }
        fact(name.equalsIgnoreCase("block"));
      }
    }
    if (!name.equals("#const") || tokens.peek().equals(".")) {
      tokens.expect(".");
    }
    return true;
  }

  private void define(int line, String name) {
    tokens.expect("=");
    if (constants.put(name, argument()) != null) {
      throw tokens.error(line, "'" + name + "' is given twice");
    }
  }

  /** What is shown has no bearing on the puzzle. */
  private void signature() {
    if (!tokens.peek().equals(".")) {
      tokens.next();
      tokens.expect("/");
      tokens.number();
    }
  }

  private void fact(boolean isBlock) {
    tokens.expect("(");
    do {
      Term first = argument();
      if (isBlock) {
        tokens.expect(",");
        Term second = argument();
        blocks.add(() -> product(first, second, (row, column) -> Stream.of(new Pair(row, column))));
      } else {
        boards.add(first);
      }
    } while (tokens.skip(";"));
    tokens.expect(")");
  }

  private Term argument() {
    parts = 0;
    return range();
  }

  private Term range() {
    Term low = sum();
    if (!tokens.skip("..")) {
      return low;
    }
    Term high = sum();
    return () ->
        product(
            low,
            high,
            (from, to) -> {
              spend((long) to.value() - from.value(), from.line());
              return IntStream.rangeClosed(from.value(), to.value())
                  .mapToObj(value -> new Value(value, from.line()));
            });
  }

  private Term sum() {
    Term term = factors();
    while (tokens.peek().matches("[-+]")) {
      IntBinaryOperator operator = tokens.next().equals("+") ? Math::addExact : Math::subtractExact;
      term = applied(term, operator, factors());
    }
    return term;
  }

  private Term factors() {
    Term term = atom();
    while (tokens.peek().matches("[*/]")) {
      IntBinaryOperator operator =
          tokens.next().equals("*") ? Math::multiplyExact : (a, b) -> a / b;
      term = applied(term, operator, atom());
    }
    return term;
  }

  private Term atom() {
    int line = tokens.line();
    if (++parts > MOST_PARTS) {
      throw tokens.error(line, "a term may have at most " + MOST_PARTS + " parts");
    }
    if (tokens.skip("-")) {
      return applied(() -> List.of(new Value(0, line)), Math::subtractExact, atom());
    }
    if (tokens.skip("(")) {
      List<Term> pool = new ArrayList<>();
      do {
        pool.add(range());
      } while (tokens.skip(";"));
      tokens.expect(")");
      return () -> pool.stream().flatMap(term -> term.get().stream()).toList();
    }
    if (tokens.peek().matches("[a-z]\\w*")) {
      String name = tokens.next();
      return () -> {
        Value value =
            constant(name)
                .orElseThrow(
                    () ->
                        tokens.error(
                            line, Text.quote(name) + " has no #const that gives it one number"));
        return List.of(new Value(value.value(), line));
      };
    }
    Value number = tokens.number();
    return () -> List.of(number);
  }

  private Term applied(Term left, IntBinaryOperator operator, Term right) {
    return () ->
        product(
            left,
            right,
            (a, b) -> {
              try {
                return Stream.of(new Value(operator.applyAsInt(a.value(), b.value()), a.line()));
              } catch (ArithmeticException e) {
                throw tokens.error(a.line(), "this term divides by zero or is out of range");
              }
            });
  }

  private <T> List<T> product(Term left, Term right, BiFunction<Value, Value, Stream<T>> each) {
    List<Value> firsts = left.get();
    List<Value> seconds = right.get();
    spend((long) firsts.size() * seconds.size(), firsts.isEmpty() ? 1 : firsts.get(0).line());
    return firsts.stream().flatMap(a -> seconds.stream().flatMap(b -> each.apply(a, b))).toList();
  }

  private void spend(long values, int line) {
    valuesMade += Math.max(0, values - 1);
    if (valuesMade > MOST_VALUES) {
      throw tokens.error(
          line, "the ranges are past the limit of " + Text.count(MOST_VALUES, "value"));
    }
  }

  /** Nothing for a constant that is unknown, or is defined through itself. */
  Optional<Value> constant(String name) {
    Term term = constants.get(name);
    if (term == null) {
      return Optional.ofNullable(assigned.get(name));
    }
    if (assigned.containsKey(name)) {
      throw tokens.error(assigned.get(name).line(), "'" + name + "' is given twice");
    }
    if (evaluated.size() < MOST_PARTS && evaluated.putIfAbsent(name, List.of()) == null) {
      evaluated.put(name, term.get());
    }
    List<Value> values = evaluated.getOrDefault(name, List.of());
    return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
  }

  List<Value> boardRows() {
    return boards.stream().flatMap(term -> term.get().stream()).toList();
  }

  List<Pair> blocks() {
    return blocks.stream().flatMap(fact -> fact.get().stream()).toList();
  }
}
