/** Writes puzzles for other solvers, and draws boards. */
@NullMarked
package queenslab.formats.export;

import org.jspecify.annotations.NullMarked;
