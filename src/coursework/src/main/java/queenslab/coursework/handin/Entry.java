package queenslab.coursework.handin;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of a course system's name. The version is Blackboard's date, or Canvas's file number.
 */
record Entry(String key, String name, String id, String version, Upload file) {
  static Optional<Entry> of(Pattern names, Upload file) {
    Matcher parts = names.matcher(file.top());
    if (!parts.matches()) {
      return Optional.empty();
    }
    UnaryOperator<String> part = group -> Objects.toString(parts.group(group), "");
    Upload own = file.under(part.apply("file"));
    return Optional.of(
        new Entry(
            part.apply("key"), part.apply("name"), part.apply("id"), part.apply("version"), own));
  }

  String owner() {
    return name + "/" + id;
  }

  Share share(List<Upload> files, List<String> remarks) {
    return new Share(key, name.replaceFirst("^LATE_(?=anon$)", ""), id, files, remarks);
  }
}
