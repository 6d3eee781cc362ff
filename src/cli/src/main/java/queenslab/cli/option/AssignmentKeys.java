package queenslab.cli.option;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/** The keys of one exercise in an assignment's TOML. Those at the top of the file are defaults. */
record AssignmentKeys(Path file, TomlTable top, TomlTable own) {
  /** The value of a key, as a reader of the command line's text makes it. */
  <T> Optional<T> get(String key, Function<String, T> reader) {
    Object value = table(key).get(List.of(key));
    if (value instanceof TomlArray || value instanceof TomlTable) {
      throw error(key, "takes one value, and not a list");
    }
    return Optional.ofNullable(value).map(one -> read(key, one, reader));
  }

  /** A single value stands for a list of one. */
  <T> List<T> list(String key, Function<String, T> reader) {
    Object value = table(key).get(List.of(key));
    List<Object> values =
        value instanceof TomlArray array ? array.toList() : Stream.ofNullable(value).toList();
    return values.stream().map(one -> read(key, one, reader)).toList();
  }

  private <T> T read(String key, Object value, Function<String, T> reader) {
    try {
      return reader.apply("" + value);
    } catch (Values.Refused e) {
      throw error(key, "" + e.getMessage());
    } catch (BadInputException e) {
      throw error(key, "cannot be used: " + e.getMessage());
    }
  }

  boolean has(String key) {
    return table(key).contains(key);
  }

  /** Refuses a key, if it is there and the condition holds. */
  void refuse(String key, boolean condition, String reason) {
    if (has(key) && condition) {
      throw error(key, reason);
    }
  }

  BadInputException error(String key, String problem) {
    TomlPosition place = table(key).inputPositionOf(List.of(key));
    return TextFiles.error(
        "" + file, place == null ? 1 : place.line(), Text.quote(key) + " " + problem);
  }

  private TomlTable table(String key) {
    return own.contains(List.of(key)) ? own : top;
  }
}
