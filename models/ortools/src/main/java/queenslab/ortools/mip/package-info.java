/** N-Queens as a 0/1 integer program, on OR-Tools' linear solver. */
@NullMarked
package queenslab.ortools.mip;

import org.jspecify.annotations.NullMarked;
