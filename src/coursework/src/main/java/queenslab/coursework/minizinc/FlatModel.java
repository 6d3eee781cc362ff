package queenslab.coursework.minizinc;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import queenslab.compare.results.Json;

/**
 * A model as MiniZinc has flattened it for one size, in FlatZinc, which has one item on each line.
 *
 * @param time how long that took, by MiniZinc's own clock
 */
record FlatModel(List<String> items, Duration time) {
  private static final Pattern RESTART =
      Pattern.compile("::\\s*+(?:restart_\\w++|relax_and_reconstruct)\\([^()]*+\\)");

  /** Among the items stand MiniZinc's messages, in JSON, with whatever the model has printed. */
  static FlatModel read(String output) {
    List<String> messages = output.lines().filter(line -> line.startsWith("{")).toList();
    double seconds =
        messages.stream()
            .mapToDouble(
                line -> Json.read(line, JsonNode.class).at("/statistics/flatTime").asDouble())
            .sum();
    return new FlatModel(
        output.lines().filter(line -> !line.startsWith("{")).toList(),
        Duration.ofNanos(Math.round(seconds * 1e9)));
  }

  boolean restarts() {
    return !withoutRestarts().equals(this);
  }

  FlatModel withoutRestarts() {
    return new FlatModel(
        items.stream()
            .map(item -> item.startsWith("solve") ? RESTART.matcher(item).replaceAll("") : item)
            .toList(),
        time);
  }

  String text() {
    return String.join("\n", items);
  }
}
