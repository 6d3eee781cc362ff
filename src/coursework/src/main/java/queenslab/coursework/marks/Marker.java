package queenslab.coursework.marks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.contender.Unanswered;
import queenslab.core.BadInputException;
import queenslab.core.Limits;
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

  private final List<Exercise> exercises;
  private final Sandbox sandbox;
  private final BooleanSupplier cancelled;
  private final Map<Task, AnswerChecker> checkers = new ConcurrentHashMap<>();
  private final Set<String> workingTools = ConcurrentHashMap.newKeySet();
  private final List<Mark> marks = new CopyOnWriteArrayList<>();

  public Marker(
      List<Student> students,
      List<Exercise> exercises,
      Sandbox sandbox,
      BooleanSupplier cancelled) {
    this.exercises = exercises;
    this.sandbox = sandbox;
    this.cancelled = cancelled;
    List<ExerciseMark> pending =
        exercises.stream().map(exercise -> ExerciseMark.of(exercise, check -> check)).toList();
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
    ClassArchive.makeIfRepaid(files.filter(file -> file.endsWith(".java")).count());
    int cores = Runtime.getRuntime().availableProcessors();
    Threads.forEach(marks.size(), cores, () -> index -> markStudent(index, observer));
    return sheet();
  }

  /** Returns false once the marking is cancelled, which leaves this student pending. */
  private boolean markStudent(int index, Consumer<Student> observer) {
    Student student = marks.get(index).student();
    List<ExerciseMark> parts = new ArrayList<>();
    for (Exercise exercise : exercises) {
      parts.add(guarded(exercise, () -> mark(student, exercise)).withRemarks(student.remarks()));
    }
    if (cancelled.getAsBoolean()) {
      return false;
    }
    marks.set(index, new Mark(student, parts));
    observer.accept(student);
    return true;
  }

  /** A file that gives no verdict makes way for the student's next, if that gives one. */
  private ExerciseMark mark(Student student, Exercise exercise) throws IOException {
    if (!student.problem().isEmpty()) {
      throw Trouble.unusable(student.problem());
    }
    SourceFolder files = SourceFolder.of(student.folder());
    if (exercise.isSet()) {
      return attempt(files, files.theOne(exercise.file(), exercise::wants), exercise);
    }
    ExerciseMark best = null;
    for (String file : files.candidates().stream().limit(MOST_FILES_TRIED).toList()) {
      ExerciseMark part = guarded(exercise, () -> attempt(files, file, exercise));
      if (best == null || weight(part) > weight(best)) {
        List<String> programs = files.programs();
        String taken = "Of " + SourceFolder.listed(programs) + ", " + file + " was taken.";
        best = programs.size() > 1 ? part.withRemarks(List.of(taken)) : part;
      }
      if (weight(best) == FULL_VERDICT) {
        break;
      }
    }
    return requireNonNull(best);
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

  private ExerciseMark attempt(SourceFolder files, String file, Exercise exercise)
      throws IOException {
    Limits limits = Limits.NONE.withTime(exercise.timeLimit()).withCancellation(cancelled);
    try (Booth booth = new Booth(sandbox, workingTools)) {
      Program program = files.program(file);
      booth.fill(files, program);
      return new Attempt(exercise, this::checker, limits).of(program, booth);
    }
  }

  private AnswerChecker checker(Task task) {
    return checkers.computeIfAbsent(task, any -> new AnswerChecker(task, false, cancelled));
  }

  /**
   * Whatever goes wrong costs only this part. What is not the work's own trouble gives no score.
   */
  private static ExerciseMark guarded(Exercise exercise, Callable<ExerciseMark> grading) {
    try {
      return grading.call();
    } catch (Exception | LinkageError | StackOverflowError e) {
      Trouble trouble =
          e instanceof Unanswered || e instanceof BadInputException
              ? Trouble.from(e)
              : new Trouble(Trouble.Kind.MISSING, "Queens Lab could not run it: " + e);
      return ExerciseMark.of(exercise, check -> check.with(trouble, exercise));
    }
  }
}
