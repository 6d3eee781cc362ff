package queenslab.coursework.minizinc;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.core.internal.engine.SearchContext;
import queenslab.coursework.work.Trouble;

/**
 * What MiniZinc printed for a flat model.
 *
 * @param solutions for each, the values of every variable by its name, with arrays row by row
 * @param exhausted whether MiniZinc says that there are no more. UNKNOWN does not say so.
 */
record MiniZincOutput(
    List<Map<String, int[]>> solutions, boolean exhausted, Map<String, String> statistics) {
  private static final Pattern STATISTIC = Pattern.compile("%%%mzn-stat: (\\w++)=(.*)");
  private static final Pattern VALUE = Pattern.compile("(\\S++) = (?:.*\\[)?(.*?)\\]?\\)?;");

  static MiniZincOutput read(String text) {
    List<Map<String, int[]>> solutions = new ArrayList<>();
    Map<String, String> statistics = new HashMap<>();
    Map<String, int[]> solution = new LinkedHashMap<>();
    boolean exhausted = false;
    for (String line : text.lines().toList()) {
      Matcher statistic = STATISTIC.matcher(line);
      Matcher value = VALUE.matcher(line);
      if (statistic.matches()) {
        statistics.put(statistic.group(1), statistic.group(2));
      } else if (value.matches()) {
        solution.put(
            value.group(1),
            Stream.of(value.group(2).split(", ?", -1)).mapToInt(MiniZincOutput::number).toArray());
      } else if (line.equals("----------")) {
        solutions.add(solution);
        solution = new LinkedHashMap<>();
      } else if (line.equals("=====ERROR=====")) {
        throw new Trouble(Trouble.Kind.CRASHED, "MiniZinc's solver ended with an error");
      } else if (line.equals("==========") || line.equals("=====UNSATISFIABLE=====")) {
        exhausted = true;
      }
    }
    return new MiniZincOutput(solutions, exhausted, statistics);
  }

  /** A set or a fraction is -2, which no queen's variable is. */
  private static int number(String value) {
    return switch (value) {
      case "true" -> 1;
      case "false" -> 0;
      default -> value.matches("-?\\d{1,9}") ? Integer.parseInt(value) : -2;
    };
  }

  Map<String, Long> counters() {
    Map<String, Long> counters = new HashMap<>();
    for (String name : List.of(SearchContext.FAILURES, SearchContext.NODES)) {
      Optional.ofNullable(statistics.get(name))
          .ifPresent(value -> counters.put(name, Long.parseLong(value)));
    }
    return counters;
  }

  Optional<Duration> search() {
    return Optional.ofNullable(statistics.get("solveTime"))
        .map(value -> Duration.ofNanos(Math.round(Double.parseDouble(value) * 1e9)));
  }
}
