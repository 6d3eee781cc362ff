package queenslab.coursework.program;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.SubmissionNotes;
import queenslab.compare.worker.WorkingCopy;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.formats.TextFiles;

/**
 * A hand-in that is built in its copy, and is then read like any command. What this machine lacks
 * is told apart from what the student got wrong.
 */
public final class BuiltProgram extends Submission {
  private static final Limits BUILDING = Limits.NONE.withTime(Duration.ofSeconds(45));

  /** How Python, Node and the C compilers say that a library is not there. */
  private static final Pattern MISSING =
      Pattern.compile(
          "(?:No module named|Cannot find (?:module|package)) '([^'.][^']*)'|fatal error:"
              + " '?([^\\s':]+)(?:: No such file|' file not found)|(ERR_MODULE_NOT_FOUND)");

  private static final Set<String> WORKING_TOOLS = ConcurrentHashMap.newKeySet();

  private final Path copy;
  private final CommandContender program;

  /** {@code confined} gives the line that runs a command in the copy. */
  public BuiltProgram(
      NamedContender work, ContenderSpec.Script script, UnaryOperator<List<String>> confined) {
    super(work.name());
    copy =
        WorkingCopy.here()
            .orElseThrow(
                () ->
                    new UnavailableException(
                        "it needs a worker of `queens mark` or `queens compare`, and so cannot"
                            + " run with --in-process"));
    requireTool((script.build().isEmpty() ? script.run() : script.build()).get(0), confined);
    try {
      // The text is what runs: a notebook's code, and UTF-8 however the file was saved.
      for (Map.Entry<String, String> source : work.sources().entrySet()) {
        Files.writeString(copy.resolve(source.getKey()), source.getValue());
      }
      if (!script.build().isEmpty() && !finishes(confined.apply(script.build()))) {
        throw new BadInputException("it does not compile: the compiler did not finish");
      }
    } catch (IOException e) {
      throw new UnavailableException("its copy cannot be written: " + TextFiles.cause(e));
    } catch (ProgramFailure e) {
      requireLibraries(e);
      throw new BadInputException(
          "it does not compile:" + String.valueOf(e.getMessage()).replaceFirst(".*", ""));
    }
    program = new CommandContender(work.name(), confined.apply(script.run()), script.answer());
  }

  private static void requireTool(String tool, UnaryOperator<List<String>> confined) {
    try {
      if (WORKING_TOOLS.contains(tool) || finishes(confined.apply(List.of(tool, "--version")))) {
        WORKING_TOOLS.add(tool);
      }
    } catch (BadInputException | ProgramFailure e) {
      throw notTheStudentsFault(
          new File(tool).isFile()
              ? tool + ", which does not start. Try --no-sandbox"
              : "`" + tool + "`, which is not on the PATH");
    }
  }

  private static boolean finishes(List<String> line) {
    return ProgramRun.of(line, "", BUILDING).reason() == StopReason.COMPLETE;
  }

  private static void requireLibraries(ProgramFailure failure) {
    Matcher missing = MISSING.matcher(String.valueOf(failure.getMessage()));
    if (missing.find()) {
      throw notTheStudentsFault(
          (missing.group(3) != null
                  ? "a module"
                  : "`" + Objects.toString(missing.group(1), missing.group(2)) + "`")
              + ", which is neither installed nor among its files");
    }
  }

  private static UnavailableException notTheStudentsFault(String what) {
    return new UnavailableException(
        "it needs " + what + ". This is for the marker to mend, and says nothing about the work.");
  }

  @Override
  protected boolean streamsBoards() {
    return false;
  }

  @Override
  protected Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    try {
      return program.run(task, limits, consumer);
    } catch (ProgramFailure e) {
      requireLibraries(e);
      // Where the copy happened to be means nothing to the student.
      throw e.isWrongAnswer()
          ? e
          : new ProgramFailure(String.valueOf(e.getMessage()).replace(copy + "/", ""));
    }
  }

  @Override
  public SubmissionNotes review(Task task, Limits limits) {
    return program.review(task, limits);
  }
}
