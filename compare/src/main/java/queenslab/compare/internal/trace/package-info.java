/** Recording a search, and showing it. */
@NullMarked
package queenslab.compare.internal.trace;

import org.jspecify.annotations.NullMarked;
