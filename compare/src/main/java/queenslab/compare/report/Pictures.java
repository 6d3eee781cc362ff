package queenslab.compare.report;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.report.document.Document.Gallery;
import queenslab.compare.report.document.Document.Picture;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Reference;
import queenslab.core.Board;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.text.Text;
import queenslab.formats.export.BoardArt;

/** The pictures of a report: its puzzles with givens, or else boards that were found. */
final class Pictures {
  private static final int MOST_PICTURES = 24;

  private Pictures() {}

  static Optional<Gallery> of(Report report) {
    List<Instance> puzzles =
        report.experiment().instances().stream()
            .filter(instance -> instance.problem() == null && !instance.emptyBoard())
            .toList();
    if (!puzzles.isEmpty()) {
      return Optional.of(puzzles(puzzles));
    }
    return report.optimizes() ? bestBoard(report) : distinctBoards(report);
  }

  private static Optional<Gallery> bestBoard(Report report) {
    return IntStream.range(0, report.instances())
        .filter(instance -> report.results().instance(instance).n() <= Instance.LARGEST_DRAWN)
        .boxed()
        .flatMap(instance -> ExpectedAnswer.of(report.results(), instance).best().stream())
        .max(Comparator.comparingInt(best -> best.board().size()))
        .map(Pictures::bestBoard);
  }

  private static Gallery bestBoard(ExpectedAnswer.BestKnownBoard best) {
    String finder = "by " + Text.printable(best.finder());
    Picture picture =
        new Picture(BoardArt.rows(best.board()), "value " + Text.number(best.value()), finder);
    return new Gallery("The best board found for n = " + best.board().size(), List.of(picture), "");
  }

  private static Gallery puzzles(List<Instance> puzzles) {
    List<Picture> pictures =
        puzzles.stream()
            .filter(each -> !each.drawing().isEmpty())
            .limit(MOST_PICTURES)
            .map(each -> new Picture(each.drawing(), Text.printable(each.phrase()), givens(each)))
            .toList();
    String note =
        pictures.size() == puzzles.size()
            ? ""
            : pictures.size() + " of " + puzzles.size() + " are drawn, and none above n = 100.";
    return new Gallery(puzzles.size() == 1 ? "The puzzle" : "The puzzles", pictures, note);
  }

  private static String givens(Instance puzzle) {
    return Stream.of(
            Text.count(puzzle.queens(), "queen"), Text.number(puzzle.blocked()) + " blocked")
        .filter(part -> !part.startsWith("0"))
        .collect(Collectors.joining(", "));
  }

  private static Optional<Gallery> distinctBoards(Report report) {
    return report.results().references().stream()
        .map(Reference::boards)
        .filter(boards -> !boards.isEmpty() && report.experiment().goal().wantsAll())
        .max(Comparator.comparingInt(boards -> boards.get(0).size()))
        .map(
            boards ->
                new Gallery(
                    "The distinct boards of n = " + boards.get(0).size(),
                    boards.stream().filter(Pictures::isLeastImage).map(Pictures::picture).toList(),
                    ""));
  }

  private static boolean isLeastImage(Board board) {
    return Collections.min(Symmetry.orbit(board, Symmetry.ALL)).equals(board);
  }

  private static Picture picture(Board board) {
    int images = Symmetry.orbit(board, Symmetry.ALL).size();
    return new Picture(
        BoardArt.rows(board), board.toString(), "stands for " + Text.count(images, "board"));
  }
}
