/**
 * N-Queens in Choco Solver. Start with {@code Queens}, and go on to {@code model} and {@code
 * search}.
 */
@NullMarked
package queenslab.choco;

import org.jspecify.annotations.NullMarked;
