package queenslab.compare.results;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/**
 * A kind of saved file: a JSON object with a {@code format} and a {@code version} beside its own
 * fields. A change of fields needs a new version, and a migration.
 *
 * @param upgrade brings the fields of a file up to date, from the version that it has
 */
public record SavedFormat<T>(
    String format, int version, Class<T> type, ObjIntConsumer<ObjectNode> upgrade) {
  /** A file that a run is still adding to ends in a list with one item on each line. */
  static final String LOG_START = "\n  \"log\" : [\n";

  static final String LOG_END = "]}\n";

  private static final Pattern OVERTAKEN =
      Pattern.compile("(?d)]}?\n?((.*\"contender\":.*\n)++]}\n)?");

  private static final int MOST_MEGABYTES = 256;

  public String write(T value) {
    ObjectNode root = Json.MAPPER.createObjectNode().put("format", format).put("version", version);
    root.setAll(Json.MAPPER.<ObjectNode>valueToTree(value));
    return root.toPrettyString() + "\n";
  }

  /** Whether the file says that it is of this kind. Unreadable JSON is refused with its cause. */
  public boolean claims(Path file) {
    return tree(file).path("format").asText().equals(format);
  }

  public T read(Path file) {
    JsonNode tree = tree(file);
    if (!(tree instanceof ObjectNode root) || !tree.path("format").asText().equals(format)) {
      String other = ": its format is " + Text.quote(tree.path("format").asText());
      throw new BadInputException(
          "%s: this is not a %s file%s".formatted(file, format, tree.has("format") ? other : ""));
    }
    int found = root.path("version").asInt();
    if (found > version) {
      throw new BadInputException(
          "%s: it has format version %s, which is newer than this Queens Lab reads (%s). Upgrade to open it."
              .formatted(file, found, version));
    }
    if (found < 1) {
      throw damaged(file, "it has no version");
    }
    upgrade.accept(root, found);
    root.remove(List.of("format", "version"));
    try {
      T value = Json.MAPPER.treeToValue(root, type);
      requireNoStrayNull(file, value);
      return value;
    } catch (JsonProcessingException e) {
      throw damaged(file, Text.shorten(Text.printable(cause(e, root)), 160));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Names the field by its place in the file. Jackson's own messages speak of Java classes. */
  private static String cause(JsonProcessingException problem, JsonNode root) {
    JsonPointer place = JsonPointer.empty();
    if (problem instanceof JsonMappingException mapping) {
      for (JsonMappingException.Reference step : mapping.getPath()) {
        place =
            step.getFieldName() == null
                ? place.appendIndex(step.getIndex())
                : place.appendProperty(step.getFieldName());
      }
    }
    JsonNode value = root.at(place);
    if (problem instanceof UnrecognizedPropertyException) {
      return place + " is not a field of this format";
    }
    if (value.isMissingNode()) {
      return place + " is missing";
    }
    return problem instanceof ValueInstantiationException && problem.getCause() != null
        ? place + " is not valid: " + problem.getCause().getMessage()
        : place + " cannot be " + value;
  }

  private static JsonNode tree(Path file) {
    try {
      JsonNode tree = Json.MAPPER.readTree(mended(TextFiles.read(file, MOST_MEGABYTES)));
      if (tree.isMissingNode()) {
        throw new BadInputException(file + ": the file is empty");
      }
      return tree;
    } catch (JsonProcessingException e) {
      boolean truncated =
          e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input");
      throw new BadInputException(
          file
              + (e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr())
              + (truncated ? ": the file is truncated" : ": this is not valid JSON"));
    }
  }

  /**
   * A kill can tear the last line of a log, and a reader can get the end of a new line after the
   * brackets that it replaced. Either must cost no more than that line.
   */
  private static String mended(String text) {
    int log = text.lastIndexOf(LOG_START);
    if (log < 0) {
      return text;
    }
    int closed = text.indexOf("\n]", log);
    if (closed >= 0 && !OVERTAKEN.matcher(text.substring(closed + 1)).matches()) {
      return text;
    }
    return text.substring(0, 1 + (closed < 0 ? text.lastIndexOf('\n') : closed)) + LOG_END;
  }

  /** Jackson does not read JSpecify's annotations, so it lets null into any field. */
  private static void requireNoStrayNull(Path file, Object value)
      throws ReflectiveOperationException {
    if (value instanceof List<?> list) {
      for (Object item : list) {
        requireNoStrayNull(file, item);
      }
    } else if (value instanceof Record) {
      for (RecordComponent field : value.getClass().getRecordComponents()) {
        Object content = field.getAccessor().invoke(value);
        if (content != null) {
          requireNoStrayNull(file, content);
        } else if (!field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          throw damaged(file, "'" + field.getName() + "' is null");
        }
      }
    }
  }

  public static BadInputException damaged(Path file, String cause) {
    return new BadInputException(file + ": the file is damaged: " + cause);
  }
}
