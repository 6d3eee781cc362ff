package queenslab.benchmarks;

import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Commands as a user waits for them, from the start of the JVM to its end. */
record WholeCommands(String launcher) {
  private record Oversized(String command, String row, int rows, String refusal) {}

  void refusals() throws IOException, InterruptedException {
    double version = seconds("--version", "Queens Lab");
    print("--version", version, "s");
    Path file = Files.createTempFile("queens-", ".txt");
    try {
      for (Oversized input :
          List.of(
              new Oversized("count --file", ".".repeat(5001), 5001, "at most 5,000"),
              new Oversized("count --file", ".".repeat(5000), 5001, "at most 5,000"),
              new Oversized("count --file", ".".repeat(4000), 9000, "limit of 32 MB"),
              new Oversized("check", "Q" + ".".repeat(5000), 5001, "at most 5,000"),
              new Oversized("solve --maximize", "17,".repeat(2000) + 0, 2001, "at most 2,000"),
              new Oversized("solve --maximize", "17,".repeat(1999) + 0, 2010, "at most 2,000"),
              new Oversized("count --with choco --file", "n = 10001", 1, "up to 10,000"))) {
        Files.writeString(file, (input.row + "\n").repeat(input.rows));
        double more = seconds(input.command + " " + file, input.refusal) - version;
        print(input.command + ", " + input.rows + " lines", more, "s more than --version");
      }
    } finally {
      Files.delete(file);
    }
  }

  void seeds() throws IOException, InterruptedException {
    String compare = "compare -n 8 --goal first --metric steps,restarts,solved hill-climb:seed=";
    double one = seconds(compare + "1", "100%");
    print("One seed", one, "s");
    print("1,000 seeds", seconds(compare + "1..1000", "(1000 seeds)") / one, "times as long");
  }

  /** The median of three runs, each of which must print the expected text. */
  private double seconds(String arguments, String expected)
      throws IOException, InterruptedException {
    List<String> command =
        Stream.concat(Stream.of(launcher), Stream.of(arguments.split(" "))).toList();
    List<Double> times = new ArrayList<>();
    for (int run = 0; run < 3; run++) {
      long start = System.nanoTime();
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      process.waitFor();
      times.add((System.nanoTime() - start) / 1e9);
      require(printed.contains(expected), printed);
    }
    return median(times);
  }
}
