/** Finding boards for a person to look at. */
@NullMarked
package queenslab.compare.internal.solve;

import org.jspecify.annotations.NullMarked;
