/** Backtracking as it is taught. */
@NullMarked
package queenslab.handwritten.internal.backtrack;

import org.jspecify.annotations.NullMarked;
