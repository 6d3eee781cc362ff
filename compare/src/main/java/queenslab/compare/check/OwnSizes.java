package queenslab.compare.check;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Results;
import queenslab.compare.results.SubmissionNotes;
import queenslab.compare.results.SubmissionNotes.OwnSize;
import queenslab.core.internal.text.Text;

/** What the results say of work that is written for one size. */
public final class OwnSizes {
  /** In a fault, in place of an instance's index. */
  public static final int INSTANCE = -1;

  private OwnSizes() {}

  /** What has been learnt of the contender, from its last cell that says. */
  public static Stream<SubmissionNotes> reviews(Results results, int contender) {
    return results.cells().stream()
        .filter(cell -> cell.contender() == contender)
        .sorted(Comparator.comparingInt(Cell::instance).reversed())
        .flatMap(cell -> Stream.ofNullable(cell.answer().review()));
  }

  public static Optional<OwnSize> of(Results results, int contender) {
    return reviews(results, contender)
        .flatMap(review -> Stream.ofNullable(review.ownSize()))
        .findFirst();
  }

  /** Whether a short search found no board to check. */
  public static boolean isUnchecked(OwnSize own) {
    return own.fault() == null && !own.complete() && own.found() == 0;
  }

  /** What was checked, as it follows the size in a sentence. */
  public static String extent(OwnSize own, Results results) {
    if (own.complete() && results.experiment().goal().wantsAll()) {
      return "where it has " + Text.count(own.found(), "board");
    }
    return own.complete()
        ? "where it finds " + (own.found() == 0 ? "no board" : "a board")
        : isUnchecked(own)
            ? "where a short search gave no board to check"
            : "where all that was checked is the "
                + Text.count(own.found(), "board")
                + " of a short search";
  }
}
