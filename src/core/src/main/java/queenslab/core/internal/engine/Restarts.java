package queenslab.core.internal.engine;

import queenslab.core.Task;

/** What holds for any search that starts again from the root. */
public final class Restarts {

  private Restarts() {}

  /** Whether branch and bound can be expected to finish, so that a preset need not turn to LNS. */
  public static boolean provesInTime(Task task) {
    return task.puzzle().size() - task.puzzle().queens().size() <= 14;
  }

  /** The word that frees about as many queens as one neighbourhood's failures can rearrange. */
  public static String tunedLns(Task task) {
    int n = task.puzzle().size();
    int freed = Math.max(16, Math.min(25, n / 8));
    return "lns=" + Math.max(40, Math.min(99, 100 - 100 * freed / n));
  }

  /** The bare word {@code lns} grows its neighbourhoods, and {@code lns=P} keeps to its share. */
  public static boolean grows(Settings settings) {
    return settings.words().contains(Axis.LNS.word());
  }

  /** The failures in the shortest run, or 0 without {@code luby}. */
  public static int lubyUnit(Settings settings) {
    return settings.has(Axis.LUBY) ? settings.number(Axis.LUBY) : 0;
  }

  public static Neighbourhoods neighbourhoods(Settings settings, int n) {
    int kept = settings.number(Axis.LNS);
    int seed = settings.number(Axis.SEED);
    return new Neighbourhoods(n, kept, grows(settings), lubyUnit(settings), seed);
  }
}
