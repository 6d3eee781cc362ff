package queenslab.coursework.marks;

import java.util.List;
import java.util.OptionalDouble;
import queenslab.core.internal.text.Text;
import queenslab.coursework.handin.Student;

/** A student's row: a part for each exercise. */
public record Mark(Student student, List<ExerciseMark> parts) {
  /** The first exercise that is not right, or else the first. */
  ExerciseMark decisive() {
    return parts.stream()
        .filter(part -> part.result() != Result.RIGHT)
        .findFirst()
        .orElse(parts.get(0));
  }

  public Result result() {
    return decisive().result();
  }

  /** From 0 to 1. There is none unless every exercise has been judged. */
  public OptionalDouble score() {
    return parts.get(0).share();
  }

  String who() {
    boolean plain = student.id().isEmpty() || student.id().equals(student.name());
    return Text.printable(student.name() + (plain ? "" : " (" + student.id() + ")"));
  }
}
