package queenslab.core.internal.engine;

import static queenslab.core.internal.engine.UnsupportedException.refuseIf;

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
    return new Neighbourhoods(
        n,
        settings.number(Axis.LNS),
        grows(settings),
        lubyUnit(settings),
        settings.number(Axis.SEED));
  }

  static void requireSuited(Settings settings, Task task) {
    refuseIf(
        settings.has(Axis.LUBY) && task.goal().wantsAll(),
        "restarts find boards again and would corrupt a count, so 'luby' is for the goal first"
            + " only");
    refuseIf(
        settings.has(Axis.LNS) && !task.optimizes(),
        "'lns' improves a board, so it needs --minimize or --maximize");
    refuseIf(
        settings.has(Axis.LNS) && settings.number(Axis.THREADS) > 1,
        "'lns' improves one board, which threads cannot share");
  }
}
