package queenslab.coursework.handin;

import java.nio.file.Path;
import queenslab.core.BadInputException;
import queenslab.coursework.source.Language;
import queenslab.formats.TextFiles;

/**
 * An entry of a download.
 *
 * @param name its path, with slashes. A zip stands in it like a folder. It ends in a slash if the
 *     entry is an empty folder or was passed over, and so shows only that its owner exists.
 * @param problem why it cannot be read, or ""
 */
record Upload(String name, Path content, String problem) {
  Upload named(String other) {
    return new Upload(other, content, problem);
  }

  /** The first part of its path. */
  String top() {
    return name.split("/", 2)[0];
  }

  /** The last part of its path. */
  String fileName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** As it is called inside its top folder. */
  Upload inside() {
    return named(name.substring(name.indexOf('/') + 1));
  }

  /** With another name in place of its top, or with none. */
  Upload under(String top) {
    return named((top + name.substring(top().length())).replaceFirst("^/", ""));
  }

  boolean isLoose() {
    return !name.contains("/");
  }

  /** Its text, or nothing. A file that cannot be read says so when its own turn comes. */
  String text() {
    try {
      return problem.isEmpty() ? TextFiles.read(content, 1) : "";
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  boolean isSource() {
    return Language.of(name).isPresent();
  }
}
