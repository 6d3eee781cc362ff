package queenslab.tools.count;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queenslab.compare.results.Instance;
import queenslab.compare.results.SavedFormat;
import queenslab.compare.results.Shard;
import queenslab.core.Task;
import queenslab.core.internal.engine.Division;

/**
 * The saved progress of a count, or of one shard of it.
 *
 * @param owned how many units this shard has
 * @param doneBelow the shard's units before this position are done, and so are {@code alsoDone}
 * @param sum what the finished units add up to
 * @param counters the contenders that did the work, each with its kernel
 * @param checksum of all the other fields
 */
public record Checkpoint(
    Work job,
    Shard shard,
    int owned,
    int doneBelow,
    List<Integer> alsoDone,
    long sum,
    double seconds,
    List<String> counters,
    String checksum) {
  private static final SavedFormat<Checkpoint> FORMAT =
      new SavedFormat<>("queens-lab-checkpoint", 1, Checkpoint.class, (root, version) -> {});

  /** What is counted and how it is cut up. Parts belong together just when this is equal. */
  public record Work(int n, String puzzle, boolean unique, String scheme, int units, long divisor) {
    public static Work of(Task task, Division division) {
      int n = task.puzzle().size();
      String puzzle = Instance.fingerprint(task.puzzle());
      return new Work(
          n, puzzle, task.unique(), division.scheme(), division.units(), division.divisor());
    }

    public Optional<String> difference(Work other) {
      if (n != other.n || !puzzle.equals(other.puzzle)) {
        return Optional.of(
            n == other.n
                ? "the givens differ"
                : "one is for n = " + n + " and the other for n = " + other.n);
      }
      if (unique != other.unique) {
        return Optional.of("only one counts --unique boards");
      }
      return equals(other)
          ? Optional.empty()
          : Optional.of("they were cut up for different engines");
    }

    /** Whether it is the same count in the same units, under an earlier scheme of that engine's. */
    public boolean isOlderThan(Work other) {
      return scheme.compareTo(other.scheme) < 0
          && other.equals(new Work(n, puzzle, unique, other.scheme, units, divisor));
    }
  }

  public static boolean isOne(Path file) {
    return FORMAT.claims(file);
  }

  public static Checkpoint read(Path file) {
    Checkpoint checkpoint = FORMAT.read(file);
    if (!checkpoint.equals(checkpoint.sealed())) {
      throw SavedFormat.damaged(file, "its checksum does not match");
    }
    return checkpoint;
  }

  public String toJson() {
    return FORMAT.write(sealed());
  }

  /** The text that is hashed is spelled out here, so that no library's formatting can change it. */
  private Checkpoint sealed() {
    List<?> what = List.of(job.n, job.puzzle, job.unique, job.scheme, job.units, job.divisor);
    long millis = Math.round(seconds * 1000);
    List<?> howFar = List.of(shard, owned, doneBelow, alsoDone, sum, millis, counters);
    Stream<?> fields = Stream.concat(what.stream(), howFar.stream());
    String hash = DigestUtils.sha256Hex(fields.map(String::valueOf).collect(joining("|")));
    return new Checkpoint(job, shard, owned, doneBelow, alsoDone, sum, seconds, counters, hash);
  }

  public int done() {
    return doneBelow + alsoDone.size();
  }

  public boolean finished() {
    return done() == owned;
  }
}
