package queenslab.coursework.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import queenslab.formats.TextFiles;

/** One student's part of a download, with the files under the names that the student gave them. */
record Share(String key, String name, String id, List<Upload> files, List<String> remarks) {
  private static final int MOST_LISTED = 8;

  /** One who is known only by the name of a file or a folder. */
  static Share plain(String key, List<Upload> files) {
    boolean file = files.stream().anyMatch(one -> one.name().equals(key)) || Unpacker.isZip(key);
    return new Share(
        key, file ? key.replaceFirst("(?<=.)\\.\\w+$", "") : key, "", files, List.of());
  }

  boolean hasSource() {
    return files.stream().anyMatch(Upload::isSource);
  }

  /** Copies the files into an empty folder. One that cannot be had costs only itself. */
  Student copiedTo(Path folder, String shownName, String label) {
    List<Upload> tidy = tidied();
    Stream<Upload> readable = tidy.stream().filter(file -> file.problem().isEmpty());
    long bytes = readable.mapToLong(file -> file.content().toFile().length()).sum();
    String problem = Unpacker.excess(tidy.size(), bytes);
    List<String> lost = new ArrayList<>();
    boolean hasSource = false;
    for (Upload file : problem.isEmpty() ? tidy : List.<Upload>of()) {
      String why = file.problem().isEmpty() ? copy(file, folder) : file.problem();
      if (!why.isEmpty()) {
        lost.add(file.name() + ": " + why);
      }
      hasSource |= why.isEmpty() && file.isSource();
    }
    List<String> all = new ArrayList<>(remarks);
    if (hasSource) {
      lost.stream().limit(MOST_LISTED).forEach(why -> all.add("Left out " + why + "."));
    } else if (!lost.isEmpty()) {
      problem = lost.get(0);
    }
    return new Student(composed(shownName), id, key, label, folder, List.copyOf(all), problem);
  }

  private static String copy(Upload file, Path folder) {
    try {
      Path target = folder.resolve(composed(file.name())).normalize();
      if (!target.startsWith(folder)) {
        return "it lies outside its folder";
      }
      Files.createDirectories(target.getParent());
      Files.copy(file.content(), target);
      return "";
    } catch (IOException e) {
      return TextFiles.cause(e);
    } catch (InvalidPathException e) {
      return e.getReason();
    }
  }

  /** The files without the folders that they all share. */
  private List<Upload> tidied() {
    List<Upload> tidy = files.stream().filter(file -> !file.fileName().isEmpty()).toList();
    while (tidy.stream().map(Upload::top).distinct().count() == 1
        && tidy.stream().noneMatch(Upload::isLoose)) {
      tidy = tidy.stream().map(Upload::inside).toList();
    }
    return tidy;
  }

  /** A Mac writes an accent as a character of its own. */
  static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}
