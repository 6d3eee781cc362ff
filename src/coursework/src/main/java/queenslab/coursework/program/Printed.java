package queenslab.coursework.program;

import java.util.List;
import queenslab.core.Board;

/**
 * What a program's output says.
 *
 * @param total how many boards it says that there are, or else how many it prints
 * @param silent whether it shows neither a board nor a total
 */
public record Printed(List<Board> boards, long total, boolean silent) {}
