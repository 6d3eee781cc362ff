package queenslab.core.internal.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.core.internal.text.Resources;

/**
 * A row of {@code words.tsv}, which explains every engine's words.
 *
 * @param servesTuned whether it exists only for that preset, so that help keeps it apart
 * @param otherNames what textbooks and solvers call it
 */
public record Word(String name, String meaning, boolean servesTuned, List<String> otherNames) {
  private static final List<Word> ALL =
      Resources.read(Word.class, "words.tsv")
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> (line + "\t\t").split("\t", -1))
          .map(row -> new Word(row[0], row[1], !row[2].isEmpty(), List.of(row[3].split(" "))))
          .toList();

  /** The row for one of an axis's spellings, such as {@code seed=K}. */
  public static Word of(Engine engine, String spelling) {
    String name = spelling.replace("=K", "");
    return Stream.of(engine.name() + ":" + name, name)
        .flatMap(key -> ALL.stream().filter(word -> word.name.equals(key)))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("words.tsv has no row for " + name));
  }

  /**
   * Our word for another's name, whatever its case and punctuation. The engine's own come first.
   */
  static Optional<String> calledElsewhere(String typed, Engine engine) {
    return ALL.stream()
        .filter(word -> word.answersTo(letters(typed)))
        .map(word -> word.name.replaceFirst(".*:", ""))
        .filter(name -> !letters(typed).isEmpty() && !name.equals(typed))
        .max(Comparator.comparing(engine::takes));
  }

  private boolean answersTo(String typed) {
    return letters(name).equals(typed)
        || otherNames.stream().map(Word::letters).anyMatch(typed::equals);
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[-_/ ]", "");
  }
}
