package queenslab.coursework.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import queenslab.core.BadInputException;
import queenslab.formats.TextFiles;

/** Classes with awkward names, in every layout. Each file holds the number of its owner. */
class DownloadPropertiesTest {
  private static final int CLASSES = 54;

  private static final List<String> PEOPLE =
      List.of(
          "Ann Lee",
          "Ann Lee",
          "ann lee",
          "O'Neil, Jo",
          ". Dot",
          "Zoë Ünal",
          "十条",
          "team_12",
          "team_13",
          "Group 7",
          "42",
          "anon",
          "Late",
          "src x",
          "a.b",
          "x_attempt",
          "COMP_3001",
          "Readme Smith");

  private static final List<String> FILES =
      List.of(
          "queens.py",
          "Queens.java",
          "8_queens.py",
          "2030_01_a.py",
          "my file.c",
          "q.tar.gz",
          ".project",
          "text.html",
          "Makefile",
          "pom.xml",
          "data.csv",
          "20231234_q.py",
          "a_attempt_2.py");

  @TempDir private Path folder;

  /** As each system's own source makes its names. */
  private static String entry(
      Layout layout, int style, String person, int id, int number, String file) {
    return switch (layout) {
      case MOODLE ->
          person.replace('_', ' ')
              + "_"
              + id
              + "_assignsubmission_file"
              + List.of("/", "_/", "_").get(style)
              + file;
      case CANVAS -> {
        String name = person.toLowerCase(Locale.ROOT).replaceAll("(?U)\\W", "");
        String late = id % 3 == 0 ? "LATE_" : "";
        String who = style == 0 ? late + "anon_aB" + (100 + id % 900) : name + "_" + late + id;
        yield who + "_" + number + "_" + file;
      }
      case BLACKBOARD ->
          "Lab_"
              + style
              + "_"
              + person.replace(' ', '_')
              + id
              + "_attempt_2030-01-02-03-04-05_"
              + file;
      case PLAIN ->
          "s" + person + "_" + id + (style == 0 ? "_" + number + "_queens.py" : "/" + file);
      case SINGLE -> "src/" + file;
    };
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void theRowsAreTheStudentsOrItIsRefusedUntilTheLayoutIsGiven(Layout layout) throws IOException {
    int refused = 0;
    for (int seed = 0; seed < CLASSES; seed++) {
      Random random = new Random(seed * 7919L);
      int size = layout == Layout.SINGLE ? 1 : 2 + random.nextInt(5);
      int style = random.nextInt(3);
      String wrapper = random.nextBoolean() ? "Lab 1/" : "";
      List<Object> entries = new ArrayList<>();
      Set<Set<String>> owners = new HashSet<>();

      String person = PEOPLE.get(seed % PEOPLE.size());
      for (int student = 0; student < size; student++) {
        // Namesakes are made common, since they are the likeliest to be merged.
        person = random.nextBoolean() ? person : PEOPLE.get(random.nextInt(PEOPLE.size()));
        List<String> files = new ArrayList<>(FILES);
        Collections.shuffle(files, random);
        int count = layout == Layout.PLAIN && style == 0 ? 1 : 1 + random.nextInt(3);
        for (String file : files.subList(0, count)) {
          entries.add(
              wrapper + entry(layout, style, person, 7 + student, 5000 + entries.size(), file));
          entries.add(student);
        }
        owners.add(Set.of("" + student));
      }
      Path zip = Files.write(folder.resolve("class.zip"), Zips.zip(UTF_8, entries.toArray()));
      try (Unpacker unpacker = new Unpacker()) {
        for (Layout given : Arrays.asList(layout, null)) {
          try {
            check(Download.of(zip, given, name -> false, unpacker), owners, entries);
          } catch (BadInputException e) {
            boolean namesakes = layout == Layout.CANVAS && e.getMessage().contains("two groups");
            assertThat(
                    namesakes || (given == null && e.getMessage().contains("--layout " + layout)))
                .as(e + " for " + entries)
                .isTrue();
            refused++;
            break;
          }
        }
      }
    }
    assertThat(refused).isLessThan(CLASSES / 3);
  }

  private static void check(Download download, Set<Set<String>> owners, List<Object> entries) {
    List<Student> rows = download.students();
    assertThat(rows).as("" + entries).hasSameSizeAs(owners);
    assertThat(rows).extracting(one -> one.name() + "/" + one.id()).doesNotHaveDuplicates();
    assertThat(rows).extracting(Student::key).doesNotHaveDuplicates();
    assertThat(rows.stream().map(Zips::files).filter(files -> !files.isEmpty()))
        .as("" + entries)
        .map(files -> files.stream().map(file -> TextFiles.read(file, 1)).collect(toSet()))
        .doesNotHaveDuplicates()
        .isSubsetOf(owners);
    for (Student row : rows) {
      if (download.layout() == Layout.CANVAS && row.id().matches("\\d+")) {
        String owner = "" + (Integer.parseInt(row.id()) - 7);
        assertThat(Zips.files(row))
            .as("" + entries)
            .allMatch(file -> TextFiles.read(file, 1).equals(owner));
      }
    }
    long shown =
        entries.stream()
            .filter(entry -> entry instanceof String name && !name.endsWith("/.project"))
            .count();
    assertThat(rows.stream().flatMap(one -> Zips.files(one).stream()))
        .as("" + entries)
        .hasSize((int) shown);
  }
}
