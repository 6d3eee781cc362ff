/** Reports, which are pure functions of the results. */
@NullMarked
package queenslab.compare.report;

import org.jspecify.annotations.NullMarked;
