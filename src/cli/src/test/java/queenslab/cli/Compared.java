package queenslab.cli;

import java.nio.file.Path;
import java.util.List;

/** An untimed comparison of users' work in this JVM, with its saved results. */
record Compared(Run run, Path results) {
  static Compared of(String options, Object model, Path folder) {
    Path cells = folder.resolve("cells.json");
    cells.toFile().delete();
    return new Compared(
        Run.queens(
            "compare --in-process --metric failures " + options + " --model", model, "-o", cells),
        cells);
  }

  /** The exit code, and then all that was said, on one line. */
  String text() {
    return run.exit() + " " + run.prose() + run.err();
  }

  /** A column of the cells, for the users' contenders. */
  List<String> column(String name) {
    return Marked.rows(Run.queens("report --format csv", results).out()).stream()
        .filter(cell -> !cell.get("contender").equals("backtrack"))
        .map(cell -> cell.get(name))
        .toList();
  }
}
