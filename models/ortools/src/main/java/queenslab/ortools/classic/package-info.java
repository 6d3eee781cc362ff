/**
 * N-Queens in OR-Tools' classic CP solver. Start with {@code Queens}, and go on to {@code model}
 * and {@code search}.
 */
@NullMarked
package queenslab.ortools.classic;

import org.jspecify.annotations.NullMarked;
