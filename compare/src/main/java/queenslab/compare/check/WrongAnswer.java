package queenslab.compare.check;

import java.util.Optional;
import queenslab.compare.results.CellResult;
import queenslab.core.Task;

/**
 * A wrong answer and the evidence against it, from which its cause may be worked out.
 *
 * @param expected the right count
 * @param right the right boards, if they are known
 * @param theirs the answer's boards, if it has any
 */
public record WrongAnswer(
    Task task,
    CellResult answer,
    long expected,
    Optional<BoardSetSummary> right,
    Optional<BoardSetSummary> theirs) {}
