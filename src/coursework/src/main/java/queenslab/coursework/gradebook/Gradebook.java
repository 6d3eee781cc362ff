package queenslab.coursework.gradebook;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.handin.Layout;
import queenslab.formats.TextFiles;

/** Moodle's grading worksheet or Canvas's export, of which one column is to be filled. */
public final class Gradebook {
  private final Path file;
  private final List<List<String>> rows;
  private final List<String> header;
  private final Layout system;
  private final int gradeColumn;
  private final List<Person> people = new ArrayList<>();

  private record Person(int row, String name, String id, BigDecimal maximum) {
    /** Both systems show two decimals, and Moodle skips a grade above the maximum. */
    String points(double score) {
      BigDecimal points = maximum.multiply(BigDecimal.valueOf(score));
      return points.setScale(2, RoundingMode.HALF_UP).min(maximum).toPlainString();
    }
  }

  /** Refuses a file that could not be filled, or imported afterwards. */
  public Gradebook(Path file, @Nullable String column) {
    this.file = file;
    rows = rows(file);
    header = rows.get(0);
    boolean canvas = header.contains("ID") && header.get(0).matches("Student|LastName");
    system = canvas ? Layout.CANVAS : Layout.MOODLE;
    int points = canvas ? pointsRow() : 0;
    gradeColumn = canvas ? canvasColumn(column, points) : moodleColumn(column);
    int idColumn = canvas ? header.indexOf("ID") : 0;
    for (int row = points + 1; row < rows.size(); row++) {
      if (String.join("", rows.get(row)).isBlank()) {
        continue;
      }
      // Moodle puts a word of the site's language before the number.
      String id = cell(row, idColumn).replaceFirst("^\\D+(?=\\d+$)", "");
      if (!id.matches("\\d+") || rows.get(row).size() != header.size()) {
        throw refusal("row " + (row + 1) + " needs an id, and as many cells as the first row");
      } else if (people.stream().anyMatch(other -> other.id.equals(id))) {
        throw refusal("the id " + id + " comes again in row " + (row + 1));
      }
      BigDecimal most = canvas ? maximum(points, gradeColumn) : maximum(row, gradeColumn + 1);
      people.add(new Person(row, cell(row, canvas ? 0 : 1), id, most));
    }
  }

  /** The separator is whichever comes first. */
  private static List<List<String>> rows(Path file) {
    String separator = (TextFiles.read(file, 64) + ",").replaceFirst("(?s)[^,;\\t]*(.).*", "$1");
    CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(separator).get();
    try (InputStream in = TextFiles.open(file);
        CSVParser csv = format.parse(TextFiles.decode(in))) {
      List<List<String>> rows = csv.stream().map(CSVRecord::toList).toList();
      return rows.isEmpty() ? List.of(List.of("")) : rows;
    } catch (IOException | UncheckedIOException e) {
      String cause = ("" + e.getMessage()).replaceFirst("^\\S*Exception: ", "");
      throw new BadInputException(file + ": this is not CSV: " + cause);
    }
  }

  private int pointsRow() {
    return IntStream.range(1, rows.size())
        .filter(row -> cell(row, 0).equals("Points Possible"))
        .findFirst()
        .orElseThrow(() -> refusal("it lacks Canvas's row of Points Possible"));
  }

  /** Canvas calls an assignment's column by its title and then its id, as in "Lab 3 (812)". */
  private int canvasColumn(@Nullable String name, int points) {
    List<String> all = new ArrayList<>();
    List<Integer> named = new ArrayList<>();
    for (int at = 0; at < header.size(); at++) {
      String title = header.get(at).replaceFirst(" \\(\\d+\\)$", "");
      if (!title.equals(header.get(at)) && cell(points, at).matches("\\d.*")) {
        all.add(Text.quote(header.get(at)));
        if (name == null || name.equals(title) || name.equals(header.get(at))) {
          named.add(at);
        }
      }
    }
    if (all.isEmpty()) {
      throw refusal("it has no assignment with points");
    } else if (named.size() != 1) {
      throw refusal("--grade-column must name one of " + Text.list(all, "or"));
    }
    return named.get(0);
  }

  /** A worksheet has its columns in one order in every language: the maximum follows the grade. */
  private int moodleColumn(@Nullable String name) {
    int column = header.indexOf(name == null ? "Grade" : name);
    if (column < 1) {
      throw refusal(
          "its first row is neither that of Canvas's export nor that of Moodle's grading worksheet."
              + " For a worksheet in another language, give the heading of the grades with"
              + " --grade-column");
    } else if (header.contains("Grade")
        && !(header.get(0).equals("Identifier")
            && cell(0, column + 1).equalsIgnoreCase("Maximum grade")
            && header.contains("Last modified (grade)"))) {
      throw refusal(
          "a worksheet must start with Identifier, and have Grade, then Maximum grade, and Last"
              + " modified (grade). Grade the assignment in points, and download it again");
    }
    return column;
  }

  /** 1,000 could be one or a thousand, and neither system writes it. */
  private BigDecimal maximum(int row, int column) {
    String text = cell(row, column);
    if (!text.matches("(?=.*[1-9])\\d{1,9}(\\.\\d{1,5}|,\\d{1,2}|,\\d{4,5})?")) {
      throw refusal(
          "the maximum in row " + (row + 1) + " must be a number above 0, not " + Text.quote(text));
    }
    return new BigDecimal(text.replace(',', '.'));
  }

  private String cell(int row, int column) {
    return column < rows.get(row).size() ? rows.get(row).get(column).strip() : "";
  }

  private BadInputException refusal(String cause) {
    return new BadInputException(file + ": " + cause + ".");
  }

  /** Before marking: the ids must be the same system's, and somebody must be in both. */
  public void requireFits(Layout download, List<Grade> students) {
    if (download != system) {
      throw refusal(
          "its ids are " + system + "'s, but the layout of the submissions is " + download);
    } else if (match(students).isEmpty()) {
      throw refusal("none of its ids is that of a student in the download");
    }
  }

  /** Whether that file is an earlier copy of this one, by its first row. */
  public boolean isCopiedIn(Path other) {
    return rows(other).get(0).equals(header);
  }

  /**
   * In Moodle's group assignments the download has the group's id, which is nobody's in the
   * worksheet and may even be somebody else's. Its members are found by the group's name.
   */
  private Map<Person, Grade> match(List<Grade> grades) {
    Map<String, List<Grade>> byName =
        grades.stream().collect(groupingBy(grade -> letters(grade.name())));
    Map<String, List<Grade>> byId = grades.stream().collect(groupingBy(Grade::id));
    OptionalInt groups =
        IntStream.range(2, system == Layout.MOODLE ? gradeColumn : 0)
            .filter(at -> header.get(at).equals("Group") || holdsAny(at, byName.keySet()))
            .findFirst();
    Map<Person, Grade> matched = new HashMap<>();
    for (Person person : people) {
      List<Grade> theirs =
          groups.isEmpty()
              ? byId.get(person.id)
              : byName.get(letters(cell(person.row, groups.getAsInt())));
      if (theirs != null && theirs.size() == 1) {
        matched.put(person, theirs.get(0));
      }
    }
    return matched;
  }

  private boolean holdsAny(int column, Set<String> names) {
    Stream<String> cells = people.stream().map(person -> cell(person.row, column));
    return cells.anyMatch(cell -> !cell.isEmpty() && names.contains(letters(cell)));
  }

  /** A file's name has lost some of the punctuation. */
  private static String letters(String name) {
    return name.replaceAll("[^\\p{L}\\p{N}]", "");
  }

  /** The filled copy, with commas and decimal points, which both systems read in any language. */
  public String filled(List<Grade> grades) {
    List<List<String>> copy = rows.stream().<List<String>>map(ArrayList::new).toList();
    for (Map.Entry<Person, Grade> match : match(grades).entrySet()) {
      Person person = match.getKey();
      OptionalDouble score = match.getValue().score();
      score.ifPresent(share -> copy.get(person.row).set(gradeColumn, person.points(share)));
    }
    return copy.stream()
        .map(row -> CSVFormat.RFC4180.format(row.toArray()) + "\n")
        .collect(joining());
  }

  /** A sentence for those who are only in the download, and one for those who are only here. */
  public List<String> unmatched(List<Grade> grades) {
    Map<Person, Grade> matched = match(grades);
    Stream<String> download =
        grades.stream()
            .filter(one -> !matched.containsValue(one))
            .map(one -> who(one.name(), one.id()));
    Stream<String> gradebook =
        people.stream().filter(one -> !matched.containsKey(one)).map(one -> who(one.name, one.id));
    return Stream.concat(
            listed("Only in the download, so their grades are not in the file: ", download),
            listed("Only in the gradebook, so their grades are left as they were: ", gradebook))
        .toList();
  }

  private static Stream<String> listed(String start, Stream<String> who) {
    Optional<String> all = who.reduce((a, b) -> a + "; " + b);
    return all.stream().map(names -> Text.printable(start + names + "."));
  }

  private static String who(String name, String id) {
    return id.isEmpty() ? name : name + " (" + id + ")";
  }
}
