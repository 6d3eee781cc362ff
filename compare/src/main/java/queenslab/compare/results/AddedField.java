package queenslab.compare.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * A field that earlier versions of a saved file lack, and what they are taken to hold there.
 *
 * @param since the first version that must have the field
 * @param path its place in the file, where {@code *} stands for every item of a list
 * @param json its value in earlier versions
 */
public record AddedField(int since, String path, String json) {
  void fillIn(JsonNode root) {
    fillIn(root, List.of(path.split("/")));
  }

  private void fillIn(JsonNode node, List<String> steps) {
    String step = steps.get(0);
    List<String> rest = steps.subList(1, steps.size());
    if (step.equals("*")) {
      node.forEach(item -> fillIn(item, rest));
    } else if (!rest.isEmpty()) {
      fillIn(node.path(step), rest);
    } else if (node instanceof ObjectNode owner) {
      owner.putIfAbsent(step, Json.read(json, JsonNode.class));
    }
  }
}
