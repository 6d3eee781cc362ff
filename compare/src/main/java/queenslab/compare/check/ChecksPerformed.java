package queenslab.compare.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Notes;
import queenslab.compare.results.Results;
import queenslab.compare.results.Shard;
import queenslab.core.Goal;
import queenslab.core.internal.text.Text;

/** Says what a verdict rests on: only the checks that really took place. */
public final class ChecksPerformed {
  private static final int MOST_NAMED = 3;

  private final Results results;
  private final Map<String, List<Integer>> instancesByCheck = new LinkedHashMap<>();
  private final Set<String> onlyCounted = new LinkedHashSet<>();
  private final List<String> reviews = new ArrayList<>();
  private long verified;

  ChecksPerformed(Results results) {
    this.results = results;
  }

  void add(int instance, ExpectedAnswer expected) {
    List<Cell> cells = results.cellsOf(instance);
    verified += cells.stream().mapToLong(cell -> cell.answer().verified()).sum();
    boolean optimum = expected.best().isPresent();
    if (optimum) {
      note(
          "It worked out each board's value, and held the best against every proof and bound, on"
              + " %s.",
          instance);
    }
    List<Cell> complete = cells.stream().filter(cell -> cell.answer().complete()).toList();
    if (complete.isEmpty()) {
      return;
    }
    List<Cell> undigested =
        complete.stream().filter(cell -> cell.answer().digest() == null).toList();
    if (results.experiment().goal() == Goal.BOARDS) {
      undigested.forEach(cell -> onlyCounted.add(results.contender(cell.contender()).name()));
    }
    boolean first = !results.experiment().goal().wantsAll();
    String what = optimum ? "Proved optima" : first ? "Answers" : "Counts";
    boolean backtracked = results.reference(instance).isPresent();
    boolean compared = backtracked || complete.size() > 1;
    if (compared) {
      boolean sets = complete.size() - undigested.size() > (backtracked ? 0 : 1);
      String with = backtracked ? "the backtracker's" : "each other";
      note((sets ? "Sets of boards" : what) + " were compared with " + with + " on %s.", instance);
    } else if (optimum) {
      note("No second proof confirms the optimum on %s.", instance);
    } else if (expected.published().isEmpty()
        && !(first && complete.get(0).answer().verified() > 0)) {
      note("Nothing confirms the answer on %s: only one contender finished.", instance);
    }
    if (expected.published().isPresent() && !optimum) {
      String oeis = results.experiment().unique() ? "(OEIS A002562)" : "(OEIS A000170)";
      note(what + " were compared with the published counts " + oeis + " on %s.", instance);
    }
  }

  /** How a user's work was read, and the check at its own size if it had one. */
  void addReview(int contender) {
    String name = results.contender(contender).name();
    Notes.OwnSize own = results.ownSize(contender).orElse(null);
    if (own != null) {
      reviews.add(
          "%s is written for n = %s, and was judged at that size%s."
              .formatted(name, own.n(), own.fault() == null ? ", " + extent(own) : ""));
    }
    results
        .notes(contender)
        .max(Comparator.comparingInt(review -> review.remarks().size()))
        .stream()
        .flatMap(review -> review.remarks().stream())
        .forEach(remark -> reviews.add(name + ": " + remark));
  }

  private String extent(Notes.OwnSize own) {
    String boards = Text.count(own.found(), "board");
    if (!own.complete()) {
      return own.isUnchecked()
          ? "where a short search gave no board to check"
          : "where all that was checked is the " + boards + " of a short search";
    }
    return results.experiment().goal().wantsAll()
        ? "where it has " + boards
        : "where it finds " + (own.found() == 0 ? "no board" : "a board");
  }

  private void note(String check, int instance) {
    instancesByCheck.computeIfAbsent(check, key -> new ArrayList<>()).add(instance);
  }

  List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        verified == 0
            ? "No board went through the verifier."
            : "The independent verifier checked " + Text.count(verified, "board") + ".");
    instancesByCheck.forEach(
        (check, instances) -> sentences.add(check.replace("%s", where(results, instances))));
    onlyCounted.forEach(
        name -> sentences.add(name + " printed a count, so no board of its own was checked."));
    sentences.addAll(reviews);
    return sentences;
  }

  /** "n = 4..10", a few file names, or "12 instances". */
  public static String where(Results results, List<Integer> instances) {
    if (results.experiment().hasFiles()) {
      return instances.size() > MOST_NAMED
          ? Text.count(instances.size(), "instance")
          : Text.list(
              instances.stream().map(index -> results.instance(index).phrase()).toList(), "and");
    }
    BitSet sizes = new BitSet();
    instances.forEach(index -> sizes.set(results.instance(index).n()));
    return "n = " + Shard.ranges(sizes);
  }
}
