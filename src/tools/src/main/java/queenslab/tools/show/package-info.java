/** The use case of `queens show`. */
@NullMarked
package queenslab.tools.show;

import org.jspecify.annotations.NullMarked;
