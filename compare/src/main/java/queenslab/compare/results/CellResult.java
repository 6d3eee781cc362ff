package queenslab.compare.results;

import java.util.Comparator;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.text.Text;

/**
 * What one contender did on one instance.
 *
 * @param found the boards found, which is only a lower bound unless the status is complete
 * @param verified how many boards went through the verifier
 * @param digest of the set of boards, if the whole set was seen
 * @param defect what is wrong on the face of it: an invalid board, or counts that vary between runs
 * @param settings the expanded name of what really ran
 * @param review what was learnt about the work itself, if it is a user's
 * @param best with an objective, how far the search got
 */
public record CellResult(
    Status status,
    long found,
    long verified,
    @Nullable String digest,
    @Nullable String defect,
    Map<String, Long> counters,
    @Nullable Timing timing,
    String settings,
    String note,
    @Nullable SubmissionNotes review,
    @Nullable Best best) {
  /** Of two answers to one cell, the one that says more. A fault is never outweighed. */
  private static final Comparator<CellResult> WEIGHT =
      Comparator.comparing(CellResult::faulty)
          .thenComparing(CellResult::complete)
          .thenComparingLong(answer -> answer.complete() ? 0 : answer.found);

  /** An answer with nothing to show but the reason. */
  public static CellResult none(Status status, String note) {
    return new CellResult(status, 0, 0, null, null, Map.of(), null, "", note, null, null);
  }

  /** What a run says of itself, with nothing checked. */
  public static CellResult of(Outcome outcome) {
    return new CellResult(
        Status.of(outcome.reason()),
        outcome.found(),
        0,
        null,
        null,
        outcome.counters(),
        null,
        "",
        "",
        null,
        null);
  }

  /** Only a run that finished has a time. */
  public CellResult measured(String ran, Timing took) {
    return new CellResult(
        status,
        found,
        verified,
        digest,
        defect,
        counters,
        complete() ? took : null,
        ran,
        note,
        review,
        best);
  }

  /** An answer that is wrong on the face of it, and was followed no further. */
  public static CellResult wrong(String defect) {
    return new CellResult(Status.GAVE_UP, 0, 0, null, defect, Map.of(), null, "", "", null, null);
  }

  public CellResult withReview(SubmissionNotes learnt) {
    return new CellResult(
        status, found, verified, digest, defect, counters, timing, settings, note, learnt, best);
  }

  /** Whether its JVM is dead, or still busy with this run, so that the next needs a new one. */
  public boolean spoiltItsJvm() {
    return status.crashed()
        || status == Status.HUNG
        || counters.containsKey(SearchContext.ABANDONED);
  }

  public boolean complete() {
    return status == Status.COMPLETE;
  }

  /** Whether it is wrong on the face of it, whatever the right answer is. */
  boolean faulty() {
    return defect != null || status.crashed();
  }

  /** In how many JVMs it has been timed. */
  public int forks() {
    return timing == null ? 0 : timing.forks();
  }

  public CellResult withDefect(String found) {
    return with(found, timing, note);
  }

  /** Marks that something is still at work in the JVM that gave this answer. */
  public CellResult abandoningItsJvm() {
    Map<String, Long> marked = new TreeMap<>(counters);
    marked.put(SearchContext.ABANDONED, 1L);
    return new CellResult(
        status, found, verified, digest, defect, marked, timing, settings, note, review, best);
  }

  public CellResult withTiming(@Nullable Timing other) {
    return with(defect, other, note);
  }

  private CellResult with(@Nullable String newDefect, @Nullable Timing newTiming, String newNote) {
    return new CellResult(
        status, found, verified, digest, newDefect, counters, newTiming, settings, newNote, review,
        best);
  }

  /** This answer in the light of a later run, whose samples count as a further fork. */
  public CellResult followedBy(CellResult later) {
    CellResult both = later.status == Status.HUNG && !faulty() ? later : reconciledWith(later);
    if (!both.complete()) {
      return both;
    }
    String news = later.complete() ? later.note : "a later run ended as " + later.status;
    return both.with(
        both.defect,
        timing == null ? later.timing : later.timing == null ? timing : timing.plus(later.timing),
        news.isEmpty() ? both.note : news);
  }

  /** One answer from two copies of a cell. The better board is kept, or refutes a proof. */
  CellResult mergedWith(CellResult copy, @Nullable Objective objective) {
    boolean copyFirst =
        copy.beats(this, objective) || (!beats(copy, objective) && copy.forks() > forks());
    CellResult kept = copyFirst ? copy.reconciledWith(this) : reconciledWith(copy);
    return kept.complete() && !kept.faulty() && (copyFirst ? copy : this).beats(kept, objective)
        ? kept.with("another run found a better board than its optimum", kept.timing, kept.note)
        : kept;
  }

  private boolean beats(CellResult other, @Nullable Objective objective) {
    OptionalLong ours = best == null ? OptionalLong.empty() : best.value();
    OptionalLong theirs = other.best == null ? OptionalLong.empty() : other.best.value();
    return objective != null
        && ours.isPresent()
        && theirs.isPresent()
        && objective.beats(ours.getAsLong(), theirs.getAsLong());
  }

  /** The one of two answers to a cell that says more, marked as wrong if the other refutes it. */
  private CellResult reconciledWith(CellResult other) {
    boolean outweighed = WEIGHT.compare(other, this) > 0;
    CellResult kept = outweighed ? other : this;
    CellResult dropped = outweighed ? this : other;
    if (kept.faulty() || !kept.complete()) {
      return kept;
    }
    String conflict = null;
    if (dropped.found > kept.found || (dropped.complete() && dropped.found < kept.found)) {
      conflict =
          "its count changes between runs: "
              + Text.number(kept.found)
              + ", and then "
              + (dropped.complete() ? "" : "at least ")
              + Text.number(dropped.found);
    } else if (dropped.complete()
        && best != null
        && other.best != null
        && !best.value().equals(other.best.value())) {
      conflict = "its optimum changes between runs";
    } else if (digest != null && other.digest != null && !digest.equals(other.digest)) {
      conflict = "its set of boards changes between runs";
    }
    return kept.with(conflict, kept.timing, kept.note);
  }
}
