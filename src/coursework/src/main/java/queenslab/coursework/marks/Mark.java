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

  boolean isAssigned() {
    return parts.get(0).exercise().isSet();
  }

  double maxPoints() {
    return parts.stream().mapToDouble(part -> part.exercise().points()).sum();
  }

  /** There are none unless every exercise has been judged. */
  OptionalDouble points() {
    return parts.stream().anyMatch(part -> part.points().isEmpty())
        ? OptionalDouble.empty()
        : OptionalDouble.of(parts.stream().mapToDouble(part -> part.points().orElseThrow()).sum());
  }

  /** The share of the points, from 0 to 1. */
  public OptionalDouble score() {
    return points().stream().map(points -> points / maxPoints()).findAny();
  }

  String who() {
    boolean plain = student.id().isEmpty() || student.id().equals(student.name());
    return Text.printable(student.name() + (plain ? "" : " (" + student.id() + ")"));
  }
}
