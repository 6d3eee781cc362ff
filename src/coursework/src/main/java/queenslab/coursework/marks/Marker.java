package queenslab.coursework.marks;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.contender.Unanswered;
import queenslab.core.BadInputException;
import queenslab.core.Task;
import queenslab.core.internal.engine.Threads;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.handin.Student;
import queenslab.coursework.java.ClassArchive;
import queenslab.coursework.sandbox.Sandbox;
import queenslab.coursework.source.Program;
import queenslab.coursework.source.SourceFolder;
import queenslab.coursework.work.Trouble;

/** Marks a class, with as many students at once as there are cores. */
public final class Marker {
  private static final int MOST_FILES_TRIED = 4;
  private static final int FULL_VERDICT = 2;
  private static final int FEWEST_TO_REPAY_AN_ARCHIVE = 12;

  private final List<Exercise> exercises;
  private final Sandbox sandbox;
  private final BooleanSupplier cancelled;
  private final Map<Task, AnswerChecker> checkers = new ConcurrentHashMap<>();
  private final Set<String> workingTools = ConcurrentHashMap.newKeySet();
  private final List<Mark> marks = new CopyOnWriteArrayList<>();
  private Optional<Path> archive = Optional.empty();

  public Marker(
      List<Student> students,
      List<Exercise> exercises,
      Sandbox sandbox,
      BooleanSupplier cancelled) {
    this.exercises = exercises;
    this.sandbox = sandbox;
    this.cancelled = cancelled;
    List<ExerciseMark> pending =
        exercises.stream()
            .map(
                exercise ->
                    ExerciseMark.of(exercise, (name, n) -> Check.of(name, n, Result.PENDING, "")))
            .toList();
    marks.addAll(students.stream().map(student -> new Mark(student, pending)).toList());
  }

  /** The marks so far. Those that are not finished are pending. */
  public MarkSheet sheet() {
    return new MarkSheet(List.copyOf(marks), sandbox.confines());
  }

  /** The observer hears of each student who is done, from any thread. */
  public MarkSheet markAll(Consumer<Student> observer) {
    Stream<String> files =
        marks.stream().flatMap(mark -> SourceFolder.of(mark.student().folder()).files().stream());
    if (files.filter(file -> file.endsWith(".java")).count() >= FEWEST_TO_REPAY_AN_ARCHIVE) {
      archive = ClassArchive.make();
    }
    Threads.forEach(
        marks.size(),
        Runtime.getRuntime().availableProcessors(),
        () ->
            index -> {
              Student student = marks.get(index).student();
              List<ExerciseMark> parts =
                  exercises.stream()
                      .map(exercise -> mark(student, exercise).withRemarks(student.remarks()))
                      .toList();
              if (!cancelled.getAsBoolean()) {
                marks.set(index, new Mark(student, parts));
                observer.accept(student);
              }
              return !cancelled.getAsBoolean();
            });
    return sheet();
  }

  /** A file that gives no verdict makes way for the student's next, if that gives one. */
  private ExerciseMark mark(Student student, Exercise exercise) {
    return guarded(
        exercise,
        () -> {
          SourceFolder files = files(student);
          if (exercise.isSet()) {
            return attempt(files, files.theOne(exercise.file(), exercise::wants), exercise);
          }
          List<String> candidates = files.candidates();
          String taken = candidates.get(0);
          ExerciseMark part = attempt(files, taken, exercise);
          for (String next : candidates.stream().limit(MOST_FILES_TRIED).skip(1).toList()) {
            ExerciseMark other =
                weight(part) == FULL_VERDICT ? part : attempt(files, next, exercise);
            if (weight(other) > weight(part)) {
              part = other;
              taken = next;
            }
          }
          List<String> programs = files.programs();
          return programs.size() > 1
              ? part.withRemarks(
                  List.of("Of " + SourceFolder.listed(programs) + ", " + taken + " was taken."))
              : part;
        });
  }

  /** A file that is written for one size may be only a demonstration beside the real answer. */
  private static int weight(ExerciseMark part) {
    if (!Set.of(Result.RIGHT, Result.WRONG, Result.ONE_SIZE, Result.COUNTS_ONLY)
        .contains(part.result())) {
      return 0;
    }
    return part.checks().stream().anyMatch(check -> check.result() == Result.ONE_SIZE)
        ? 1
        : FULL_VERDICT;
  }

  private static SourceFolder files(Student student) {
    if (!student.problem().isEmpty()) {
      throw new Trouble(Trouble.Kind.UNUSABLE, student.problem());
    }
    return SourceFolder.of(student.folder());
  }

  private ExerciseMark attempt(SourceFolder files, String file, Exercise exercise) {
    return guarded(
        exercise,
        () -> {
          try (Booth booth = new Booth(sandbox, workingTools, archive)) {
            Program program = files.program(file);
            booth.fill(files, program);
            Function<Task, AnswerChecker> checker =
                task ->
                    checkers.computeIfAbsent(
                        task, any -> new AnswerChecker(task, false, cancelled));
            return new Attempt(exercise, checker, cancelled).of(program, booth);
          }
        });
  }

  /**
   * Whatever goes wrong costs only this part. What is not the work's own trouble gives no score.
   */
  private static ExerciseMark guarded(Exercise exercise, Callable<ExerciseMark> grading) {
    Trouble trouble;
    try {
      return grading.call();
    } catch (Unanswered | BadInputException e) {
      trouble = Trouble.from(e);
    } catch (Exception | LinkageError | StackOverflowError e) {
      trouble = new Trouble(Trouble.Kind.MISSING, "Queens Lab could not run it: " + e);
    }
    Trouble found = trouble;
    return ExerciseMark.of(exercise, (name, n) -> Check.of(name, n, found, exercise));
  }
}
