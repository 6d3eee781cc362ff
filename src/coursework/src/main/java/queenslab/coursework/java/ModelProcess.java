package queenslab.coursework.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Json;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Engine;
import queenslab.coursework.program.Contract;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.Protocol;
import queenslab.coursework.program.Running;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/**
 * Someone's model or LeetCode method in a JVM of its own. That JVM only searches: its boards come
 * back through a pipe, and are checked in this one.
 */
public final class ModelProcess implements Work, AutoCloseable {
  /** For starting the JVM and loading a solver's library, which are not the work's doing. */
  private static final Duration START_UP = Duration.ofSeconds(10);

  private static final String REPLY = "queens-reply ";

  private final Place place;
  private final List<String> line;
  private @Nullable Running running;
  private Facts facts = Facts.of(List.of());

  /** With no task, the work is only opened. */
  record Request(@Nullable Task task, boolean sample, long boards) {}

  /** It has either an answer or a failure. */
  record Reply(Facts facts, @Nullable Answer answer, @Nullable Failure failure) {}

  record Answer(List<Board> boards, StopReason reason, long found, Map<String, Long> counters) {}

  record Failure(Trouble.Kind kind, String text, int size) {}

  /** With {@code grid}, a program finds the rows of an empty puzzle on its input, after n. */
  public ModelProcess(JavaWork work, Place place, Goal goal, boolean grid) {
    this.place = place;
    String host = work.host().map(Engine::name).orElse("");
    line = work.line(place, ModelProcess.class, host, goal.name(), "" + grid);
  }

  @Override
  public Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    return run(new Request(task, false, limits.boards()), limits, consumer);
  }

  @Override
  public Outcome sample(Task task, Limits limits, Consumer<Board> consumer) {
    return run(new Request(task, true, limits.boards()), limits, consumer);
  }

  @Override
  public Facts facts() {
    return facts;
  }

  private Outcome run(Request request, Limits limits, Consumer<Board> consumer) {
    if (running == null) {
      running = new Running(place, line);
      Limits opening = limits.withTime(START_UP.plus(limits.time().orElse(START_UP)));
      Outcome opened = ask(running, new Request(null, false, 1), opening, consumer);
      if (!opened.isComplete()) {
        return opened;
      }
    }
    return ask(requireNonNull(running), request, limits, consumer);
  }

  private Outcome ask(Running process, Request request, Limits limits, Consumer<Board> consumer) {
    process.output().reset();
    process.send(Json.write(request) + "\n", false);
    StopReason reason = process.await(limits, () -> replyIn(process).isPresent());
    Optional<String> text = replyIn(process);
    if (text.isEmpty()) {
      Optional<Trouble> trouble = process.end();
      close();
      if (reason == StopReason.COMPLETE) {
        throw trouble.orElse(new Trouble(Trouble.Kind.CRASHED, "it ended its JVM"));
      }
      return Work.stopped(reason);
    }
    Reply reply = Json.read(text.get(), Reply.class);
    facts = reply.facts;
    if (reply.failure != null) {
      Trouble told = new Trouble(reply.failure.kind, reply.failure.text, reply.failure.size);
      throw place.limitHit(1, told.text()).orElse(told);
    }
    Answer answer = requireNonNull(reply.answer);
    answer.boards.forEach(consumer);
    return new Outcome(answer.reason, answer.found, answer.counters, Duration.ZERO, Duration.ZERO);
  }

  /** Native code may print too. */
  private static Optional<String> replyIn(Running process) {
    String text = process.output().toString(UTF_8);
    int start = text.indexOf(REPLY);
    int end = text.indexOf('\n', start);
    return start < 0 || end < 0
        ? Optional.empty()
        : Optional.of(text.substring(start + REPLY.length(), end));
  }

  @Override
  public void close() {
    if (running != null) {
      running.close();
      running = null;
    }
  }

  /**
   * The other JVM. Its arguments are the folder of the classes, and then those of the constructor.
   */
  public static void main(String[] arguments) throws IOException {
    PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    Optional<Engine> host =
        Optional.of(arguments[1]).filter(name -> !name.isEmpty()).map(Contenders::engine);
    JavaWork java = new JavaWork(ClassFiles.read(arguments[0]), host);
    Protocol told = new Contract(Boolean.parseBoolean(arguments[3]), true);
    IntFunction<String> input = n -> told.input(Task.of(Puzzle.of(n), Goal.BOARDS));
    Work work = null;
    for (String text = requests.readLine(); text != null; text = requests.readLine()) {
      Reply reply;
      try {
        if (work == null) {
          work = java.inThisJvm("", Optional.empty(), Goal.valueOf(arguments[2]), input);
        }
        Answer answer = answer(work, Json.read(text, Request.class));
        reply = new Reply(work.facts(), answer, null);
      } catch (RuntimeException | Error e) {
        Trouble why =
            Trouble.from(e instanceof OutOfMemoryError ? new IllegalStateException(e) : e);
        Facts known = work == null ? Facts.of(List.of()) : work.facts();
        reply = new Reply(known, null, new Failure(why.kind(), why.text(), why.size()));
      }
      replies.println(REPLY + Json.write(reply));
    }
    System.exit(0);
  }

  private static Answer answer(Work work, Request request) {
    List<Board> boards = new ArrayList<>();
    Limits limits = Limits.NONE.withBoards(request.boards);
    Outcome outcome =
        request.task == null
            ? Work.stopped(StopReason.COMPLETE)
            : request.sample
                ? work.sample(request.task, limits, boards::add)
                : work.search(request.task, limits, boards::add);
    return new Answer(boards, outcome.reason(), outcome.found(), outcome.counters());
  }
}
