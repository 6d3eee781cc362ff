package queenslab.handwritten.internal.backtrack;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import queenslab.core.Goal;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.engine.Settings;
import queenslab.handwritten.internal.SearchTree;

/** Row-by-row backtracking, in four styles that walk the same tree. */
public final class BacktrackEngine implements Engine {
  private static final Axis STYLE = Axis.of("style", "scan", "sets", "grid", "bits");

  @Override
  public String name() {
    return "backtrack";
  }

  @Override
  public String summary() {
    return "Row-by-row backtracking; the reference";
  }

  @Override
  public List<Axis> axes() {
    return List.of(STYLE);
  }

  @Override
  public Capacity capacity(Settings settings, Goal goal, boolean emptyBoard) {
    return settings.has("bits") ? Capacity.ofRows(Long.SIZE) : Capacity.ofFreeRows(1000);
  }

  @Override
  public List<String> sources(Settings settings) {
    String style = settings.word(STYLE);
    return List.of(
        Character.toUpperCase(style.charAt(0)) + style.substring(1) + "Backtracker.java");
  }

  @Override
  public Optional<String> tree(Settings settings) {
    return Optional.of("row-by-row backtracking");
  }

  @Override
  public boolean traces(Settings settings) {
    return true;
  }

  @Override
  public boolean search(Job job) {
    int n = job.size();
    SearchTree tree = new SearchTree(job);
    switch (job.settings().word(STYLE)) {
      case "sets" -> new SetsBacktracker(n, tree).fill(0);
      case "grid" -> new GridBacktracker(n, tree).fill(0);
      case "bits" -> {
        long[] open = IntStream.range(0, n).mapToLong(job.squares()::mask).toArray();
        new BitsBacktracker(open, tree).fill(0, 0, 0, 0);
      }
      default -> new ScanBacktracker(n, tree).fill(0);
    }
    return tree.finish();
  }
}
