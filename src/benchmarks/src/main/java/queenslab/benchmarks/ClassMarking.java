package queenslab.benchmarks;

import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import queenslab.compare.worker.TempFolders;
import queenslab.core.internal.engine.Threads;

/**
 * Marks a made-up class of Choco models, LeetCode methods and plain Java programs in turn. One in
 * five is wrong.
 */
final class ClassMarking {
  private static final String CHOCO =
      """
      import org.chocosolver.solver.Model;
      import org.chocosolver.solver.variables.IntVar;
      class NAME {
        public static void main(String[] arguments) {
          int n = Integer.parseInt(arguments[0]);
          Model model = new Model();
          IntVar[] q = model.intVarArray("q", n, 0, n - 1);
          for (int a = 0; a < n; a++) for (int b = a + 1; b < n; b++) {
            model.arithm(q[a], "!=", q[b]).post();
            model.arithm(q[a], "!=", q[b], "+", b - a).post();
            if (RIGHT) model.arithm(q[a], "!=", q[b], "-", b - a).post();
          }
          System.out.println(model.getSolver().findAllSolutions().size());
        }
      }
      """;

  private static final String COUNT =
      """
      class NAME {
        ENTRY
        static int count(int n, int row, int used, int up, int down) {
          int total = row == n ? 1 : 0;
          for (int bit = 1; row < n && bit < 1 << n; bit *= 2)
            if (((used | up | (RIGHT ? down : 0)) & bit) == 0)
              total += count(n, row + 1, used | bit, (up | bit) << 1, (down | bit) >> 1);
          return total;
        }
      }
      """;

  private static final List<String> KINDS =
      List.of(
          CHOCO,
          COUNT.replace("ENTRY", "int totalNQueens(int n) { return count(n, 0, 0, 0, 0); }"),
          COUNT.replace(
              "ENTRY",
              "public static void main(String[] a) { System.out.println(count("
                  + "new java.util.Scanner(System.in).nextInt(), 0, 0, 0, 0)); }"));

  private ClassMarking() {}

  static void run(int students, String launcher) throws IOException, InterruptedException {
    print("Marking " + students + " submissions", mark(students, launcher, ""), "s");
  }

  /** Each plain program first computes for 6 of its 10 s at n = 8, so waiting would fail it. */
  static void onABusyMachine(String launcher) throws IOException, InterruptedException {
    String slow =
        "if (a[0].equals(\"8\")) while"
            + " (java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()"
            + " < 6e9) {}";
    double idle = mark(15, launcher, slow);
    Runnable load =
        () -> {
          while (!Thread.interrupted()) {
            Thread.onSpinWait();
          }
        };
    for (int thread = 0; thread < 4 * Runtime.getRuntime().availableProcessors(); thread++) {
      Threads.daemon("load", load).start();
    }
    print(
        "The same marks on a busy machine, which took",
        mark(15, launcher, slow) / idle,
        "times as long");
  }

  /** Returns the seconds, once every student's result has been found to be the right one. */
  private static double mark(int students, String launcher, String firstStatement)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("queens-class-");
    try {
      for (int student = 0; student < students; student++) {
        String name = "Student" + (10_000 + student);
        Files.writeString(
            Files.createDirectories(folder.resolve("class").resolve(name)).resolve(name + ".java"),
            KINDS
                .get(student % KINDS.size())
                .replace("NAME", name)
                .replace("(String[] a) {", "(String[] a) {" + firstStatement)
                .replace("RIGHT", "" + isRight(student)));
      }
      Path marks = folder.resolve("marks.csv");
      String work = folder.resolve("class").toString();
      long start = System.nanoTime();
      new ProcessBuilder(launcher, "mark", work, "-n", "4..8", "-o", marks.toString())
          .inheritIO()
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .waitFor();
      double seconds = (System.nanoTime() - start) / 1e9;
      List<String> results =
          Files.readAllLines(marks).stream().skip(1).map(row -> row.split(",", -1)[1]).toList();
      require(
          results.equals(
              IntStream.range(0, students)
                  .mapToObj(student -> isRight(student) ? "right" : "WRONG")
                  .toList()),
          "the marks");
      return seconds;
    } finally {
      TempFolders.delete(folder);
    }
  }

  private static boolean isRight(int student) {
    return student % 5 != 4;
  }
}
