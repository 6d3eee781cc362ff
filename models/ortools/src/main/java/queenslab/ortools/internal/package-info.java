/** What OR-Tools' engines share. */
@NullMarked
package queenslab.ortools.internal;

import org.jspecify.annotations.NullMarked;
