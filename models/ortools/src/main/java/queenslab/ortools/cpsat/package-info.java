/**
 * N-Queens in OR-Tools' CP-SAT. Start with {@code Queens}, and go on to {@code model} and {@code
 * search}.
 */
@NullMarked
package queenslab.ortools.cpsat;

import org.jspecify.annotations.NullMarked;
