package queenslab.cli.option;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.contender.ShellWords;
import queenslab.compare.results.AtomicFiles;
import queenslab.compare.results.OutputLock;
import queenslab.core.BadInputException;
import queenslab.formats.TextFiles;
import queenslab.formats.puzzle.PuzzleFolders;

/**
 * Guards the files that any command writes. The options marked {@link Output} name outputs, and
 * every file that the rest of the line mentions is an input, so a new input needs nothing here.
 */
public final class Outputs {
  private Outputs() {}

  /** Runs the command, unless an output cannot be written or would replace something else. */
  public static int guard(ParseResult parsed, Terminal terminal, Callable<Integer> command)
      throws Exception {
    List<ArgSpec> arguments = parsed.matchedArgs().stream().distinct().toList();
    List<OutputLock> locks = new ArrayList<>();
    try {
      List<Path> earlier = new ArrayList<>();
      for (ArgSpec argument : arguments.stream().filter(Outputs::isOutput).toList()) {
        OutputKind kind = ((Field) argument.userObject()).getAnnotation(Output.class).value();
        for (Path file : argument.stringValues().stream().flatMap(Outputs::path).toList()) {
          if (AtomicFiles.isDevice(file)) {
            continue;
          }
          refuseInput(file, kind, arguments);
          refuseRepeat(file, earlier);
          earlier.add(file);
          requireWritable(file, kind);
          if (kind == OutputKind.CHECKPOINT || OutputKind.isNamed(file, "json")) {
            lock(file, locks, terminal);
          }
          refuseOtherKind(file, kind);
        }
      }
      return command.call();
    } finally {
      locks.forEach(OutputLock::close);
    }
  }

  public static boolean isOutput(ArgSpec argument) {
    return argument.userObject() instanceof Field field && field.isAnnotationPresent(Output.class);
  }

  /** A source is written at once, in new folders if need be, so no work waits on it. */
  private static void requireWritable(Path file, OutputKind kind) {
    if (kind != OutputKind.SOURCE) {
      boolean folder = kind == OutputKind.FEEDBACK && !OutputKind.isNamed(file, "zip");
      AtomicFiles.requireWritable(folder && Files.isDirectory(file) ? file.resolve("page") : file);
    }
  }

  private static void refuseOtherKind(Path file, OutputKind kind) {
    String why = file + " holds something other than what this option writes";
    try {
      if (!AtomicFiles.holdsData(file) || kind.mayReplace(file)) {
        return;
      }
    } catch (IOException e) {
      why = file + ": " + TextFiles.cause(e);
    } catch (BadInputException unreadable) {
      why = String.valueOf(unreadable.getMessage()).replaceFirst("\\.$", "");
    }
    throw new BadInputException(why + ". It is left as it is. Move it, or name another file.");
  }

  private static void refuseInput(Path output, OutputKind kind, List<ArgSpec> arguments) {
    if (!Files.exists(output)) {
      return;
    }
    List<Path> inputs = new ArrayList<>(List.of(Path.of("/dev/stdin")));
    arguments.stream()
        .filter(one -> !isOutput(one))
        .flatMap(one -> inputs(one, kind))
        .forEach(inputs::add);
    for (Path input : inputs) {
      if (AtomicFiles.isSame(input, output)) {
        throw new BadInputException(
            "%s is one of the inputs%s. It is left as it is. Name another file for the output."
                .formatted(output, input.equals(output) ? "" : ", as " + input));
      }
    }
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
      String warning = "Warning: cannot lock %s: %s. Start no second run on it.";
      terminal.note(warning.formatted(file, TextFiles.cause(e)));
    }
  }

  /** A folder stands for its entries where the option takes a path. */
  private static Stream<Path> inputs(ArgSpec argument, OutputKind kind) {
    Stream<String> values = argument.stringValues().stream();
    if (!List.of(argument.auxiliaryTypes()).contains(Path.class)) {
      return values.flatMap(Outputs::mentions).flatMap(Outputs::path);
    }
    return values
        .flatMap(Outputs::path)
        .flatMap(
            path ->
                Files.isDirectory(path) && !kind.isRecognised()
                    ? PuzzleFolders.entries(path).stream()
                    : Stream.of(path));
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
