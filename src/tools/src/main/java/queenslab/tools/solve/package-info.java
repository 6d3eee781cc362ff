/** The use case of `queens solve`. */
@NullMarked
package queenslab.tools.solve;

import org.jspecify.annotations.NullMarked;
