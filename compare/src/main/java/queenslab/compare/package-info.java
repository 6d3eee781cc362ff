/** A comparison: run, check, time and record. Start at Comparison. */
@NullMarked
package queenslab.compare;

import org.jspecify.annotations.NullMarked;
