package queenslab.compare.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Brings the results of earlier releases up to date. */
final class ResultsMigrations {

  private static final Map<String, Cause.Kind> OLD_CAUSES =
      Map.of(
          "^it stops", Cause.Kind.STOPS_EARLY,
          "^unique boards", Cause.Kind.ONLY_UNIQUE,
          "loses boards:", Cause.Kind.LOSES_IMAGES,
          "^each board", Cause.Kind.REPEATS_ALL,
          "^one board is repeated$|^some boards", Cause.Kind.REPEATS_SOME,
          " not constrained|throughout|^all boards|half of", Cause.Kind.ALWAYS,
          "middle column", Cause.Kind.ON_ODD_BOARDS);

  private ResultsMigrations() {}

  static void upgrade(ObjectNode root, int version) {
    List<JsonNode> contenders = root.at("/experiment/contenders").valueStream().toList();
    if (version < 2) {
      add(root.path("experiment"), "objective", "null");
      contenders.forEach(contender -> add(contender, "procedure", "null"));
      root.at("/experiment/instances").forEach(instance -> add(instance, "drawing", "[]"));
      add(root.at("/experiment/procedure"), "timed", "true");
      add(root.at("/experiment/procedure"), "forks", "1");
      for (JsonNode cell : root.path("cells")) {
        add(cell.path("answer"), "best", "null");
        add(cell.path("answer"), "review", "null");
        add(cell.at("/answer/timing"), "fork_starts", "[0]");
      }
      root.path("references").forEach(reference -> add(reference, "boards", "[]"));
      root.path("witnesses").forEach(witness -> add(witness, "also_fits", "[]"));
    }
    if (version < 3) {
      root.path("cells").forEach(cell -> add(cell.at("/answer/timing"), "held_up", "0"));
      add(root, "log", "[]");
      contenders.stream().filter(JsonNode::isObject).forEach(old -> addSpec((ObjectNode) old));
    }
    if (version < 4) {
      contenders.stream().filter(JsonNode::isObject).forEach(old -> wrapSpec((ObjectNode) old));
      addKinds(root);
    }
  }

  /** A new field, and what older files are taken to hold there. */
  private static void add(JsonNode node, String field, String json) {
    if (node instanceof ObjectNode owner) {
      owner.putIfAbsent(field, Json.read(json, JsonNode.class));
    }
  }

  /** Before version 3, what starts a contender stood among its own fields. */
  private static void addSpec(ObjectNode old) {
    List<String> fields = List.of("kind", "arguments", "tree", "scripts", "answer");
    ObjectNode spec = old.deepCopy().retain(fields);
    if (old.path("kind").asText().equals("engine")) {
      spec.retain("kind", "tree").set("words", old.path("arguments").get(0));
      spec.putIfAbsent("tree", spec.nullNode());
    } else if (old.path("arguments").path(0).asText().equals("minizinc")
        && old.path("kind").asText().equals("model")) {
      spec.put("kind", "minizinc");
    }
    old.remove(fields).set("spec", spec);
  }

  /** Before version 4, each kind of contender had a spec of its own. Those are kept as details. */
  private static void wrapSpec(ObjectNode old) {
    JsonNode handIn = old.remove("hand_in");
    String kind = old.at("/spec/kind").asText();
    if (old.get("spec") instanceof ObjectNode details && !kind.equals("engine")) {
      ContenderSpec.Clock clock =
          switch (kind) {
            case "command", "script", "java-program" -> ContenderSpec.Clock.PROCESS;
            case "minizinc" -> ContenderSpec.Clock.ITS_OWN;
            default -> ContenderSpec.Clock.JVM;
          };
      details.set("hand_in", handIn);
      old.set("spec", Json.MAPPER.valueToTree(new ContenderSpec.Supplied(clock, details)));
    }
  }

  /** Before version 4, findings and causes were saved as sentences. */
  private static void addKinds(ObjectNode root) {
    for (String field : List.of("defect", "fault")) {
      for (JsonNode owner : root.findParents(field)) {
        if (owner.get(field).isTextual()) {
          ObjectNode finding = Json.MAPPER.createObjectNode().put("kind", "AS_SAVED");
          finding.putArray("facts").add(owner.get(field));
          ((ObjectNode) owner).set(field, finding);
        }
      }
    }
    for (JsonNode witness : root.findParents("also_fits")) {
      List<JsonNode> others =
          witness.get("also_fits").valueStream().map(ResultsMigrations::cause).toList();
      ((ObjectNode) witness).putArray("also_fits").addAll(others);
      ((ObjectNode) witness).set("cause", cause(witness.path("cause")));
    }
  }

  private static JsonNode cause(JsonNode sentence) {
    if (!sentence.isTextual()) {
      return sentence;
    }
    // The advice that followed this one is now added for the reader.
    String text = sentence.asText().replaceFirst("^(it stops at the first board).*", "$1");
    Cause.Kind kind =
        OLD_CAUSES.entrySet().stream()
            .filter(known -> Pattern.compile(known.getKey()).matcher(text).find())
            .map(Map.Entry::getValue)
            .findAny()
            .orElse(Cause.Kind.SOMETIMES);
    return Json.MAPPER.valueToTree(new Cause(kind, text));
  }
}
