package queenslab.compare.check;

import java.util.Comparator;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Status;
import queenslab.compare.results.Timing;
import queenslab.core.Objective;
import queenslab.core.internal.text.Text;

/** Makes one answer of two to the same cell. Where they cannot both be right, that is a finding. */
public final class Reruns {
  /** Of two answers, the one that says more. A fault is never outweighed. */
  private static final Comparator<CellResult> WEIGHT =
      Comparator.comparing(CellResult::faulty)
          .thenComparing(CellResult::complete)
          .thenComparingLong(answer -> answer.complete() ? 0 : answer.found());

  private Reruns() {}

  /** An answer in the light of a later run, whose samples count as a further fork. */
  public static CellResult followed(CellResult first, CellResult later) {
    CellResult both =
        later.status() == Status.HUNG && !first.faulty() ? later : reconciled(first, later);
    if (!both.complete()) {
      return both;
    }
    String news = later.complete() ? later.note() : "a later run ended as " + later.status();
    Timing timing =
        Stream.concat(Stream.ofNullable(first.timing()), Stream.ofNullable(later.timing()))
            .reduce(Timing::plus)
            .orElse(null);
    return both.withTiming(timing).withNote(news.isEmpty() ? both.note() : news);
  }

  /** One answer from two copies of a cell. The better board is kept, or refutes a proof. */
  public static CellResult merged(CellResult one, CellResult copy, @Nullable Objective objective) {
    boolean copyFirst =
        beats(copy, one, objective) || (!beats(one, copy, objective) && copy.forks() > one.forks());
    CellResult better = copyFirst ? copy : one;
    CellResult kept = reconciled(better, copyFirst ? one : copy);
    return kept.complete() && !kept.faulty() && beats(better, kept, objective)
        ? kept.withDefect(AnswerChecker.finding(Finding.Kind.BEATEN_OPTIMUM))
        : kept;
  }

  private static boolean beats(CellResult one, CellResult other, @Nullable Objective objective) {
    return objective != null
        && value(one).isPresent()
        && value(other).isPresent()
        && objective.beats(value(one).getAsLong(), value(other).getAsLong());
  }

  private static OptionalLong value(CellResult answer) {
    return answer.best() == null ? OptionalLong.empty() : answer.best().value();
  }

  private static CellResult reconciled(CellResult one, CellResult other) {
    boolean outweighed = WEIGHT.compare(other, one) > 0;
    CellResult kept = outweighed ? other : one;
    return kept.faulty() || !kept.complete()
        ? kept
        : kept.withDefect(conflict(kept, outweighed ? one : other));
  }

  private static @Nullable Finding conflict(CellResult kept, CellResult other) {
    if (other.found() > kept.found() || (other.complete() && other.found() < kept.found())) {
      return AnswerChecker.finding(
          Finding.Kind.COUNT_CHANGES,
          Text.number(kept.found()),
          (other.complete() ? "" : "at least ") + Text.number(other.found()));
    }
    if (other.complete()
        && kept.best() != null
        && other.best() != null
        && !value(kept).equals(value(other))) {
      return AnswerChecker.finding(Finding.Kind.OPTIMUM_CHANGES);
    }
    return kept.digest() != null && other.digest() != null && !kept.digest().equals(other.digest())
        ? AnswerChecker.finding(Finding.Kind.SET_CHANGES)
        : null;
  }
}
