package queenslab.compare.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import queenslab.compare.report.document.Table;
import queenslab.compare.report.document.Table.Field;
import queenslab.compare.report.document.Table.Note;

/** Makes a table with a row for each of some things, whose every column is a function of them. */
final class Pivot<T> {
  private final List<T> things;
  private final List<String> groups = new ArrayList<>();
  private final List<String> header = new ArrayList<>();
  private final List<Function<T, Field>> columns = new ArrayList<>();
  private final Set<Note> notes = new LinkedHashSet<>();

  Pivot(List<T> things) {
    this.things = things;
  }

  Pivot<T> column(String heading, Function<T, Field> field) {
    return column("", heading, field);
  }

  /** A column under a second heading, which it shares with its neighbours. */
  Pivot<T> column(String group, String heading, Function<T, Field> field) {
    groups.add(group);
    header.add(heading);
    columns.add(field);
    return this;
  }

  /** A sentence for the legend, if any heading or figure holds the pattern. */
  Pivot<T> note(String pattern, String text) {
    notes.add(new Note(pattern, text));
    return this;
  }

  Table table(String title, int labelColumns, int fixedRows) {
    List<List<Field>> rows =
        things.stream()
            .map(thing -> columns.stream().map(column -> column.apply(thing)).toList())
            .toList();
    return new Table(title, groups, header, labelColumns, fixedRows, rows, List.copyOf(notes));
  }
}
