package queenslab.compare.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Reference;
import queenslab.core.Board;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.text.Text;
import queenslab.formats.export.BoardArt;

/** The pictures of a report: its puzzles with givens, or else boards that were found. */
final class Gallery {
  private static final int MOST_PICTURES = 24;

  private Gallery() {}

  static Optional<Map<String, Object>> of(Report report) {
    List<Instance> puzzles =
        report.experiment().instances().stream()
            .filter(instance -> instance.problem() == null && !instance.emptyBoard())
            .toList();
    if (!puzzles.isEmpty()) {
      return Optional.of(puzzles(puzzles));
    }
    return report.optimizes() ? bestBoard(report) : distinctBoards(report);
  }

  private static Optional<Map<String, Object>> bestBoard(Report report) {
    return IntStream.range(0, report.instances())
        .filter(instance -> report.results().instance(instance).n() <= Instance.LARGEST_DRAWN)
        .boxed()
        .flatMap(instance -> ExpectedAnswer.of(report.results(), instance).best().stream())
        .max(Comparator.comparingInt(best -> best.board().size()))
        .map(
            best ->
                gallery(
                    "The best board found for n = " + best.board().size(),
                    List.of(
                        picture(
                            BoardArt.rows(best.board()),
                            "value " + Text.number(best.value()),
                            "by " + Text.printable(best.finder()))),
                    List.of()));
  }

  private static Map<String, Object> puzzles(List<Instance> puzzles) {
    List<Instance> saved = puzzles.stream().filter(each -> !each.drawing().isEmpty()).toList();
    List<Map<String, String>> pictures =
        saved.stream()
            .limit(MOST_PICTURES)
            .map(each -> picture(each.drawing(), Text.printable(each.phrase()), givens(each)))
            .toList();
    List<String> notes = new ArrayList<>();
    if (saved.size() > pictures.size()) {
      notes.add("These are the first " + pictures.size() + " of " + saved.size() + ".");
    }
    if (puzzles.size() > saved.size()) {
      notes.add(
          "The results hold no drawing of "
              + Text.count(puzzles.size() - saved.size(), "puzzle")
              + ": boards above n = 100 have none, nor do files of version 1.");
    }
    return gallery(puzzles.size() == 1 ? "The puzzle" : "The puzzles", pictures, notes);
  }

  private static String givens(Instance puzzle) {
    return Stream.of(
            Text.count(puzzle.queens(), "queen"), Text.number(puzzle.blocked()) + " blocked")
        .filter(part -> !part.startsWith("0"))
        .collect(Collectors.joining(", "));
  }

  private static Optional<Map<String, Object>> distinctBoards(Report report) {
    return report.results().references().stream()
        .map(Reference::boards)
        .filter(boards -> !boards.isEmpty() && report.experiment().goal().wantsAll())
        .max(Comparator.comparingInt(boards -> boards.get(0).size()))
        .map(
            boards ->
                gallery(
                    "The distinct boards of n = " + boards.get(0).size(),
                    boards.stream().filter(Gallery::isLeastImage).map(Gallery::picture).toList(),
                    List.of()));
  }

  private static boolean isLeastImage(Board board) {
    return Symmetry.orbit(board, Symmetry.ALL).stream()
        .allMatch(image -> board.compareTo(image) <= 0);
  }

  private static Map<String, String> picture(Board board) {
    int images = Symmetry.orbit(board, Symmetry.ALL).size();
    return picture(
        BoardArt.rows(board), board.toString(), "stands for " + Text.count(images, "board"));
  }

  private static Map<String, String> picture(List<String> rows, String name, String about) {
    return Map.of("svg", BoardArt.svg(rows), "name", name, "about", about);
  }

  private static Map<String, Object> gallery(
      String title, List<Map<String, String>> pictures, List<String> notes) {
    return Map.of("title", title, "pictures", pictures, "note", String.join(" ", notes));
  }
}
