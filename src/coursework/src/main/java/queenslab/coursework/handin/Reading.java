package queenslab.coursework.handin;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import queenslab.core.internal.text.Text;
import queenslab.coursework.source.Program;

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

  /** Whatever the layout does not name is read as in the plain one. */
  static Reading of(Layout layout, String name, List<Upload> files, Predicate<String> wanted) {
    if (layout == Layout.SINGLE) {
      return new Reading(layout, List.of(Share.plain(name, files)), List.of());
    }
    List<Upload> named = files.stream().filter(layout::fits).toList();
    List<Share> shares = new ArrayList<>(Entry.shares(layout, named, wanted));
    Map<String, List<Upload>> tops =
        files.stream()
            .filter(file -> !layout.fits(file))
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
        .map(top -> Share.plain(top.getKey(), top.getValue()))
        .filter(share -> share.hasSource() && share.name().equals(stem))
        .map(Share::key)
        .toList();
  }

  private static boolean isFeedback(List<Upload> files) {
    return files.stream().allMatch(file -> file.name().matches("(?s)[^/]+/[^/]+/feedback\\.html"));
  }

  /** Whether one folder or zip holds all of the work. */
  boolean isWrapped() {
    return shares.size() == 1 && shares.get(0).files().stream().noneMatch(Upload::isLoose);
  }

  /** Those whose one file is named by no other loose program, as a helper or data would be. */
  List<Share> unused() {
    Map<String, String> texts = new TreeMap<>();
    shares.stream()
        .flatMap(share -> share.files().stream().filter(Upload::isLoose))
        .forEach(file -> texts.put(file.name(), file.isSource() ? file.text() : ""));
    Set<String> used = new HashSet<>();
    for (String file : texts.keySet()) {
      Predicate<String> isNamed =
          other -> texts.getOrDefault(file, "").contains(FilenameUtils.removeExtension(other));
      List<String> named = texts.keySet().stream().filter(isNamed).toList();
      List<String> reached = Program.reachedFrom(name -> texts.getOrDefault(name, ""), file, named);
      used.addAll(reached.subList(1, reached.size()));
    }
    return shares.stream().filter(share -> !used.contains(share.key())).toList();
  }

  /** As in "Moodle's download, with 30 students". */
  String phrase() {
    return layout.phrase
        + (layout == Layout.SINGLE ? "" : ", with " + Text.count(shares.size(), "student"));
  }
}
