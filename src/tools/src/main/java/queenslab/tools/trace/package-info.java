/** The use case of `queens trace`. */
@NullMarked
package queenslab.tools.trace;

import org.jspecify.annotations.NullMarked;
