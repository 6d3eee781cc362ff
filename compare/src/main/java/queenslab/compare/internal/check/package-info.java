/** Verifying answers, and explaining wrong ones. */
@NullMarked
package queenslab.compare.internal.check;

import org.jspecify.annotations.NullMarked;
