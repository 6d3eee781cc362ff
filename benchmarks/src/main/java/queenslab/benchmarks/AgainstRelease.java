package queenslab.benchmarks;

import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.benchmarks.Build.Answer;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.formats.puzzle.PuzzleFiles;

/**
 * Contenders that take turns at each task, each in a JVM of its own. One that is named as in {@code
 * release/choco:tuned} is the release's. Every ratio is to the first contender.
 */
final class AgainstRelease {
  private static final String RELEASE = "release/";
  private static final int WARM_UPS = 10;
  private static final int ROUNDS = 7;
  private static final Duration PUZZLE_LIMIT = Duration.ofSeconds(10);

  private AgainstRelease() {}

  static void counting(int n, Path release, List<String> contenders) throws IOException {
    Task task = Task.of(Puzzle.of(n), Goal.COUNT);
    List<List<Answer>> answers =
        race(
            release, contenders, Collections.nCopies(WARM_UPS + ROUNDS, task), Duration.ofHours(1));
    double[] seconds =
        answers.stream()
            .mapToDouble(own -> median(own.stream().skip(WARM_UPS).map(Answer::seconds).toList()))
            .toArray();
    for (int i = 0; i < seconds.length; i++) {
      String name = contenders.get(i);
      String counters =
          name.startsWith(RELEASE) ? "" : " " + Contender.parse(name).run(task).counters();
      System.out.println(name + ", n = " + n + ": " + beside(seconds[i], seconds[0]) + counters);
    }
  }

  /** The solvers were tuned on the first, third, fifth... file, so the halves are told apart. */
  static void blocked(Path folder, Path release, List<String> contenders) throws IOException {
    List<List<Answer>> answers = race(release, contenders, tasks(folder), PUZZLE_LIMIT);
    summarise("All puzzles", contenders, answers, file -> true);
    summarise("The half used for tuning", contenders, answers, file -> file % 2 == 0);
    summarise("The other half", contenders, answers, file -> file % 2 == 1);
  }

  private static List<Task> tasks(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .sorted()
          .map(file -> Task.of(PuzzleFiles.read(file, OptionalInt.empty()).puzzle(), Goal.FIRST))
          .toList();
    }
  }

  private static void summarise(
      String title, List<String> contenders, List<List<Answer>> answers, IntPredicate wanted) {
    System.out.println(title + ":");
    double first = 0;
    for (int i = 0; i < contenders.size(); i++) {
      List<Answer> own = answers.get(i);
      List<Answer> part = IntStream.range(0, own.size()).filter(wanted).mapToObj(own::get).toList();
      // A puzzle that was not solved counts as the whole limit.
      double total =
          part.stream()
              .mapToDouble(one -> one.finished() ? one.seconds() : PUZZLE_LIMIT.toSeconds())
              .sum();
      first = i == 0 ? total : first;
      long solved = part.stream().filter(Answer::finished).count();
      System.out.printf(
          Locale.ROOT,
          "  %s: %d of %d solved, %s%n",
          contenders.get(i),
          solved,
          part.size(),
          beside(total, first));
    }
  }

  private static String beside(double seconds, double first) {
    return String.format(Locale.ROOT, "%.3f s, or %.2f times the first.", seconds, seconds / first);
  }

  /** Each contender's answers, by task. Those that finish must agree with bitboard. */
  private static List<List<Answer>> race(
      Path release, List<String> contenders, List<Task> tasks, Duration limit) throws IOException {
    List<Build> builds = new ArrayList<>();
    List<List<Answer>> answers = new ArrayList<>();
    try {
      for (String name : contenders) {
        builds.add(name.startsWith(RELEASE) ? Build.release(release) : Build.current());
        answers.add(new ArrayList<>());
      }
      for (Task task : tasks) {
        long expected = Contender.parse("bitboard").run(task).found();
        for (int i = 0; i < builds.size(); i++) {
          Answer answer = builds.get(i).run(contenders.get(i).replace(RELEASE, ""), task, limit);
          require(!answer.finished() || answer.count() == expected, contenders.get(i));
          answers.get(i).add(answer);
        }
      }
    } finally {
      builds.forEach(Build::close);
    }
    return answers;
  }
}
