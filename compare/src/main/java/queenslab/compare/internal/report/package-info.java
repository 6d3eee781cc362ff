/** Reports, as pure functions of results. */
@NullMarked
package queenslab.compare.internal.report;

import org.jspecify.annotations.NullMarked;
