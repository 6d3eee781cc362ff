package queenslab.coursework.minizinc;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.results.Json;
import queenslab.core.internal.engine.SearchContext;

/**
 * What MiniZinc printed in its JSON mode.
 *
 * @param solutions for each, an object with the value of every variable
 * @param positions where each value of an enum stands in it, from 1
 * @param exhausted whether MiniZinc says that there are no more. UNKNOWN does not say so.
 */
record MiniZincOutput(
    List<JsonNode> solutions,
    Map<JsonNode, Integer> positions,
    boolean exhausted,
    Map<String, String> statistics,
    Duration wall) {
  private static final String STATISTIC = "%%%mzn-stat: ";

  /** Starts a line on which the model has been made to list an enum. */
  static final String ENUM = "%%%enum ";

  static MiniZincOutput read(String text, Duration wall) {
    List<JsonNode> solutions = new ArrayList<>();
    Map<String, String> statistics = new HashMap<>();
    Map<JsonNode, Integer> positions = new HashMap<>();
    StringBuilder solution = new StringBuilder();
    boolean exhausted = false;
    for (String line : text.lines().toList()) {
      if (line.startsWith(STATISTIC) && line.contains("=")) {
        int equals = line.indexOf('=');
        statistics.put(line.substring(STATISTIC.length(), equals), line.substring(equals + 1));
      } else if (line.startsWith(ENUM)) {
        JsonNode values = Json.read(line.substring(ENUM.length()), JsonNode.class);
        IntStream.range(0, values.size()).forEach(at -> positions.put(values.get(at), at + 1));
      } else if (line.equals("----------")) {
        solutions.add(Json.read(solution.substring(solution.indexOf("{")), JsonNode.class));
        solution.setLength(0);
      } else if (line.equals("=====ERROR=====")) {
        throw new ProgramFailure("MiniZinc's solver ended with an error");
      } else if (line.equals("==========") || line.equals("=====UNSATISFIABLE=====")) {
        exhausted = true;
      } else if (!line.startsWith("%")) {
        solution.append(line);
      }
    }
    return new MiniZincOutput(solutions, positions, exhausted, statistics, wall);
  }

  Map<String, Long> counters() {
    Map<String, Long> counters = new HashMap<>();
    for (String name : List.of(SearchContext.FAILURES, SearchContext.NODES)) {
      Optional.ofNullable(statistics.get(name))
          .ifPresent(value -> counters.put(name, Long.parseLong(value)));
    }
    return counters;
  }

  Duration build() {
    return seconds("flatTime").orElse(Duration.ZERO);
  }

  Duration search() {
    return seconds("solveTime").orElse(wall.minus(build()));
  }

  private Optional<Duration> seconds(String name) {
    return Optional.ofNullable(statistics.get(name))
        .map(value -> Duration.ofNanos(Math.round(Double.parseDouble(value) * 1e9)));
  }

  /** A value's numbers, row by row. An enum's value is its position, and anything else is -2. */
  IntStream values(JsonNode value) {
    if (value.isArray()) {
      return IntStream.range(0, value.size()).flatMap(at -> values(value.get(at)));
    }
    return IntStream.of(
        value.isInt() || value.isBoolean() ? value.asInt() : positions.getOrDefault(value, -2));
  }
}
