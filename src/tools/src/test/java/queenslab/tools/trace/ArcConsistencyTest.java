package queenslab.tools.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.SearchListener;

/** Choco's tables and the textbook's AC-3 share no code, and must reach the same fixpoint. */
class ArcConsistencyTest {
  @Test
  void tableAndMacLeaveTheSameDomainsAtTheRoot() {
    Random random = new Random(3);
    int beyondForwardChecking = 0;
    for (int trial = 0; trial < 40; trial++) {
      int n = 6 + random.nextInt(4);
      Square[] blocked =
          Stream.generate(() -> new Square(random.nextInt(n), random.nextInt(n)))
              .limit(n * n * 2 / 3)
              .toArray(Square[]::new);
      Puzzle puzzle = Puzzle.of(n).withBlocked(blocked);
      String table = root("choco:table", puzzle);
      assertThat(table).as(puzzle.toString()).isEqualTo(root("textbook:mac", puzzle));
      beyondForwardChecking +=
          table.equals("failed") || table.equals(root("choco", puzzle)) ? 0 : 1;
    }
    assertThat(beyondForwardChecking).isGreaterThan(5);
  }

  /** The last that the listener hears before the first branch. */
  private static String root(String contender, Puzzle puzzle) {
    List<String> heard = new ArrayList<>(List.of("failed"));
    InvocationHandler record =
        (proxy, method, arguments) -> {
          switch (method.getName()) {
            case "domains" -> heard.add(Arrays.toString((long[]) arguments[0]));
            case "fail" -> heard.add("failed");
            case "enter" -> heard.add("enter");
            default -> {}
          }
          return null;
        };
    SearchListener listener =
        (SearchListener)
            Proxy.newProxyInstance(
                SearchListener.class.getClassLoader(),
                new Class<?>[] {SearchListener.class},
                record);
    Contenders.parse(contender)
        .run(Task.of(puzzle, Goal.FIRST), Limits.NONE, board -> {}, listener);
    heard.add("enter");
    return heard.get(heard.indexOf("enter") - 1);
  }
}
