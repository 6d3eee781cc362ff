/** The use case of `queens check`. */
@NullMarked
package queenslab.tools.checkfile;

import org.jspecify.annotations.NullMarked;
