package queenslab.coursework.program;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Fingerprints the files that a command names, so that an edit to one can be noticed. */
public final class Scripts {
  private Scripts() {}

  public static String fingerprint(List<String> arguments) {
    return DigestUtils.sha256Hex(
        arguments.stream()
            // A name may be part of an argument, as in --model=FILE or sh -c 'python3 FILE'.
            .flatMap(word -> Stream.concat(Stream.of(word), Stream.of(word.split("[\\s=:;<'\"]"))))
            // `java Queens` and `python3 -m queens` leave the extension out.
            .flatMap(name -> Stream.of(name, name + ".class", name + ".py"))
            .distinct()
            .map(File::new)
            .filter(File::isFile)
            .map(Scripts::digest)
            .collect(joining(" ")));
  }

  private static String digest(File file) {
    try (InputStream in = new FileInputStream(file)) {
      return DigestUtils.sha256Hex(in);
    } catch (IOException e) {
      return "unreadable";
    }
  }
}
