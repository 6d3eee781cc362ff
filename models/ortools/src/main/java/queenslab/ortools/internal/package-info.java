/** What OR-Tools' two solvers share. */
@NullMarked
package queenslab.ortools.internal;

import org.jspecify.annotations.NullMarked;
