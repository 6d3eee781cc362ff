/** The use case of `queens generate`. */
@NullMarked
package queenslab.tools.generate;

import org.jspecify.annotations.NullMarked;
