package queenslab.coursework.handin;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import queenslab.core.internal.text.Text;

/**
 * One way of sharing a download's entries among students.
 *
 * @param leftOut the entries at the top that are nobody's
 */
record Reading(Layout layout, List<Share> shares, List<String> leftOut) {
  /** Beside the students' files, these are notes, data and the reports of earlier runs. */
  private static final Pattern NOBODYS =
      Pattern.compile(
          "(?i)(readme|license)(\\.\\w+)?|.*\\.(csv|json|xml|html?|tex|md|svg|dzn|class|toml)");

  /** The ways in which code names another file: an import, a path, or a use of a Java class. */
  private static final Pattern USE =
      Pattern.compile(
          "(?m)^\\s*(?:import|from)\\s+(\\w+)|[\"']([\\w.-]+\\.\\w+)[\"']|\\./([\\w.-]+)[\"']"
              + "|\\b(?:new|extends|implements)\\s+(\\w+)|\\b(\\p{Lu}\\w*+)\\.\\w");

  /** Whatever the layout does not name is read as in the plain one. */
  static Reading of(Layout layout, String name, List<Upload> files, Predicate<String> wanted) {
    if (layout == Layout.SINGLE) {
      return new Reading(layout, List.of(Share.plain(name, files)), List.of());
    }
    List<Share> shares =
        new ArrayList<>(
            CourseNames.shares(
                layout,
                files.stream().filter(file -> CourseNames.fits(layout, file)).toList(),
                wanted));
    Map<String, List<Upload>> tops =
        files.stream()
            .filter(file -> !CourseNames.fits(layout, file))
            .collect(groupingBy(Upload::top, TreeMap::new, toCollection(ArrayList::new)));
    List<String> leftOut = new ArrayList<>();
    for (String top : List.copyOf(tops.keySet())) {
      List<Upload> own = tops.getOrDefault(top, List.of());
      boolean document = own.get(0).isLoose() && !own.get(0).isSource() && !Unpacker.isZip(top);
      List<String> namesakes = document ? namesakes(top, tops) : List.of();
      if (namesakes.size() == 1) {
        tops.computeIfAbsent(namesakes.get(0), key -> new ArrayList<>()).addAll(tops.remove(top));
      } else if (Unpacker.isPassedOver(top)
          || isFeedback(own)
          || (document && NOBODYS.matcher(top).matches())) {
        leftOut.add(top);
        tops.remove(top);
      }
    }
    tops.forEach((top, own) -> shares.add(Share.plain(top, own)));
    return new Reading(layout, shares, leftOut);
  }

  /** The programs and folders that are named like a document, as a.py is like a.pdf. */
  private static List<String> namesakes(String document, Map<String, List<Upload>> tops) {
    String stem = FilenameUtils.removeExtension(document);
    return tops.entrySet().stream()
        .filter(top -> top.getValue().stream().anyMatch(Upload::isSource))
        .map(Map.Entry::getKey)
        .filter(top -> Share.plain(top, tops.getOrDefault(top, List.of())).name().equals(stem))
        .toList();
  }

  private static boolean isFeedback(List<Upload> files) {
    return files.stream().allMatch(file -> file.name().matches("(?s)[^/]+/[^/]+/feedback\\.html"));
  }

  /** The one folder or zip that holds all of the work, if there is one. */
  Optional<Share> wrapper() {
    return Optional.of(shares)
        .filter(all -> layout == Layout.PLAIN && all.size() == 1)
        .map(all -> all.get(0))
        .filter(only -> only.files().stream().noneMatch(Upload::isLoose));
  }

  /** Those whose one file is named by no other loose program, as a helper or data would be. */
  List<Share> unused() {
    Set<String> used =
        shares.stream()
            .flatMap(
                share -> share.files().stream().filter(file -> file.isLoose() && file.isSource()))
            .flatMap(file -> uses(file).stream())
            .collect(toSet());
    return shares.stream()
        .filter(
            share ->
                !share.files().get(0).isLoose()
                    || !(used.contains(share.key())
                        || (share.hasSource() && used.contains(share.name()))))
        .toList();
  }

  private static List<String> uses(Upload file) {
    String text = file.text();
    return USE.matcher(text)
        .results()
        .map(
            use ->
                use.group(
                    IntStream.rangeClosed(1, 5).filter(group -> use.group(group) != null).sum()))
        .distinct()
        .filter(
            name ->
                !name.equals(file.name())
                    && !name.equals(FilenameUtils.removeExtension(file.name())))
        .filter(name -> !text.contains("class " + name))
        .toList();
  }

  /** As in "Moodle's download, with 30 students". */
  String phrase() {
    return layout.phrase
        + (layout == Layout.SINGLE ? "" : ", with " + Text.count(shares.size(), "student"));
  }
}
