package queenslab.cli.option;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.contender.ShellWords;
import queenslab.compare.results.AtomicFiles;
import queenslab.compare.results.OutputLock;
import queenslab.core.BadInputException;
import queenslab.formats.TextFiles;
import queenslab.formats.puzzle.PuzzleFolders;

/**
 * Guards the files that any command writes. A few options name outputs, and every file that the
 * rest of the line mentions is an input, so a new input needs nothing here.
 */
public final class Outputs {
  private static final String CHECKPOINT = "--checkpoint";
  private static final Set<String> OUTPUT_OPTIONS =
      Set.of("-o", "--marks", "--feedback", CHECKPOINT);
  private static final Pattern MODEL = Pattern.compile(".*\\.(java|mzn)");

  /** Marks may be kept in a class's folder, and be written again. */
  private static final Pattern MARKS = Pattern.compile(".*\\.(csv|html|xml|json)");

  private Outputs() {}

  /** Runs the command, unless it would replace an input or a file that another run is saving. */
  public static int guard(ParseResult parsed, Terminal terminal) {
    List<ArgSpec> arguments =
        parsed.hasSubcommand()
            ? parsed.subcommand().matchedArgs().stream().distinct().toList()
            : List.of();
    List<OutputLock> locks = new ArrayList<>();
    try {
      List<Path> earlier = new ArrayList<>();
      for (ArgSpec argument : arguments.stream().filter(Outputs::isOutput).toList()) {
        for (Path file : argument.stringValues().stream().flatMap(Outputs::path).toList()) {
          if (AtomicFiles.isDevice(file)) {
            continue;
          }
          refuseInput(file, arguments);
          refuseRepeat(file, earlier);
          earlier.add(file);
          if (names(argument).contains(CHECKPOINT) || isResults(file)) {
            lock(file, locks, terminal);
          }
        }
      }
      return new CommandLine.RunLast().execute(parsed);
    } finally {
      locks.forEach(OutputLock::close);
    }
  }

  private static List<String> names(ArgSpec argument) {
    return argument instanceof OptionSpec option ? List.of(option.names()) : List.of();
  }

  private static boolean isOutput(ArgSpec argument) {
    return names(argument).stream().anyMatch(OUTPUT_OPTIONS::contains);
  }

  private static boolean isResults(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
  }

  private static void refuseInput(Path output, List<ArgSpec> arguments) {
    if (!Files.exists(output)) {
      return;
    }
    Stream.concat(
            Stream.of(Path.of("/dev/stdin")),
            arguments.stream().filter(argument -> !isOutput(argument)).flatMap(Outputs::inputs))
        .filter(input -> AtomicFiles.isSame(input, output))
        .findFirst()
        .ifPresent(
            input -> {
              throw new BadInputException(
                  output
                      + " is one of the inputs"
                      + (input.equals(output) ? "" : ", as " + input)
                      + ". It is left as it is. Name another file for the output.");
            });
  }

  private static void refuseRepeat(Path output, List<Path> earlier) {
    for (Path other : earlier) {
      if (AtomicFiles.isSame(other, output)) {
        throw new BadInputException(
            "the outputs " + other + " and " + output + " are one file. Leave one out.");
      }
    }
  }

  private static void lock(Path file, List<OutputLock> locks, Terminal terminal) {
    try {
      locks.add(OutputLock.take(file));
    } catch (IOException e) {
      // Usually it cannot be written either. If it can, its file system has no locks.
      AtomicFiles.requireWritable(file);
      terminal.note(
          "Warning: cannot lock "
              + file
              + ": "
              + TextFiles.cause(e)
              + ". Start no second run on it.");
    }
  }

  /** A folder stands for its puzzles where the option takes a path, and otherwise its models. */
  private static Stream<Path> inputs(ArgSpec argument) {
    if (List.of(argument.auxiliaryTypes()).contains(Path.class)) {
      return argument.stringValues().stream()
          .flatMap(Outputs::path)
          .flatMap(
              path ->
                  Files.isDirectory(path) ? PuzzleFolders.entries(path).stream() : Stream.of(path))
          .filter(
              path ->
                  !argument.paramLabel().equals("SUBMISSIONS")
                      || !MARKS.matcher("" + path).matches());
    }
    return argument.stringValues().stream()
        .flatMap(Outputs::mentions)
        .flatMap(Outputs::path)
        .flatMap(Outputs::withModels);
  }

  private static Stream<Path> withModels(Path path) {
    File[] models = path.toFile().listFiles((folder, name) -> MODEL.matcher(name).matches());
    return models == null ? Stream.of(path) : Stream.of(models).map(File::toPath);
  }

  /**
   * The text, and each part that may be a file's name, as in {@code My.java:ac} and {@code sh -c
   * 'python3 q.py --data=n.txt'}.
   */
  private static Stream<String> mentions(String text) {
    Stream<String> parts =
        Stream.concat(
            words(text).stream(),
            Stream.of(text.replaceFirst(":[^:]*$", ""), text.replaceAll("[=<>|;&()]", " ")));
    return Stream.concat(
        Stream.of(text), parts.filter(part -> !part.equals(text)).flatMap(Outputs::mentions));
  }

  private static List<String> words(String text) {
    try {
      return ShellWords.split(text);
    } catch (BadInputException notACommand) {
      return List.of();
    }
  }

  private static Stream<Path> path(String text) {
    try {
      return Stream.of(Path.of(text));
    } catch (InvalidPathException notAPath) {
      return Stream.empty();
    }
  }
}
