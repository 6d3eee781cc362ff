package queenslab.coursework.handin;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;

/**
 * Finds the layout of a download, and refuses where two would give different students.
 *
 * @param chosen the layout that the user gave, if any
 * @param wanted the names of the files that an assignment asks for
 */
record Recogniser(String source, @Nullable Layout chosen, Predicate<String> wanted) {
  private static final Set<String> SIGNS_OF_A_PROJECT =
      Set.of("src", "pom.xml", "build.gradle", "build.gradle.kts");

  /** A zip usually wraps its contents in a folder, which is then no student's. */
  Reading read(String name, List<Upload> files, boolean zipped) {
    List<Reading> readings = readings(name, files, zipped);
    if (readings.size() > 1) {
      List<String> choices =
          readings.stream()
              .map(one -> "--layout " + one.layout() + " (" + one.phrase() + ")")
              .toList();
      String cause = "%s can be read in more than one way. Choose with %s.";
      throw new BadInputException(cause.formatted(source, String.join(" or ", choices)));
    }
    return readings.get(0);
  }

  private List<Reading> readings(String name, List<Upload> files, boolean zipped) {
    Reading single = Reading.of(Layout.SINGLE, name, files, wanted);
    Reading plain = Reading.of(Layout.PLAIN, name, files, wanted);
    if (chosen == Layout.SINGLE) {
      return List.of(single);
    } else if (chosen != null) {
      boolean named = files.stream().anyMatch(chosen::fits);
      return !named && plain.isWrapped()
          ? unwrapped(plain, true)
          : List.of(named ? Reading.of(chosen, name, files, wanted) : plain);
    }
    List<Layout> systems =
        files.stream().flatMap(file -> Layout.of(file).stream()).distinct().toList();
    if (systems.equals(List.of(Layout.CANVAS)) && CanvasNames.onlyLookLikeCanvas(files)) {
      return List.of(Reading.of(Layout.CANVAS, name, files, wanted), plain);
    } else if (!systems.isEmpty()) {
      return systems.stream().map(layout -> Reading.of(layout, name, files, wanted)).toList();
    } else if (files.stream().anyMatch(file -> file.isLoose() && wanted.test(file.name()))) {
      Stream<Upload> below =
          files.stream().filter(file -> !file.isLoose() && wanted.test(file.fileName()));
      return below.map(Upload::top).distinct().count() > 1
          ? List.of(plain, single)
          : List.of(single);
    } else if (files.stream().anyMatch(file -> SIGNS_OF_A_PROJECT.contains(file.top()))) {
      boolean tidy =
          files.stream().allMatch(file -> !file.isSource() || file.top().matches("src|tests?"));
      return tidy || plain.shares().size() <= 1 ? List.of(single) : List.of(plain, single);
    }
    return plain.isWrapped() ? unwrapped(plain, zipped) : looseOrApart(plain, single);
  }

  /** Loose files are one hand-in if one program uses all the rest, and may be if it uses any. */
  private List<Reading> looseOrApart(Reading plain, Reading single) {
    if (plain.shares().size() <= 1) {
      return List.of(plain);
    }
    List<Share> unused = plain.unused();
    List<Share> programs = plain.shares().stream().filter(Share::hasSource).toList();
    boolean alone = programs.size() == 1 && programs.get(0).files().get(0).isLoose();
    if (unused.size() <= 1) {
      return List.of(single);
    }
    return alone || unused.size() < plain.shares().size() ? List.of(plain, single) : List.of(plain);
  }

  /**
   * The one folder is a class of one, unless it holds a class, which must be expected or is asked
   * about.
   */
  private List<Reading> unwrapped(Reading outer, boolean expected) {
    Share folder = outer.shares().get(0);
    List<Upload> inside =
        folder.files().stream().map(Upload::inside).filter(file -> !file.name().isEmpty()).toList();
    List<Reading> inner = new ArrayList<>();
    for (Reading one : readings(folder.key(), inside, false)) {
      List<String> leftOut =
          Stream.concat(outer.leftOut().stream(), one.leftOut().stream()).toList();
      inner.add(new Reading(one.layout(), one.shares(), leftOut));
    }
    Reading first = inner.get(0);
    if (first.layout() != Layout.PLAIN) {
      return first.layout() == Layout.SINGLE ? List.of(outer) : inner;
    } else if (expected) {
      return first.shares().size() > 1 || first.isWrapped() ? inner : List.of(outer);
    }
    return first.unused().stream().filter(Share::hasSource).count() <= 1
        ? List.of(outer)
        : List.of(first, Reading.of(Layout.SINGLE, folder.key(), inside, wanted));
  }
}
