/** Results, and the files that hold them. */
@NullMarked
package queenslab.compare.internal.results;

import org.jspecify.annotations.NullMarked;
