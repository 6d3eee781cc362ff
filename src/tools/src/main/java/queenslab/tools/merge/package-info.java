/** The use case of `queens merge`. */
@NullMarked
package queenslab.tools.merge;

import org.jspecify.annotations.NullMarked;
