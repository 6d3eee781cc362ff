/** A small constraint solver. */
@NullMarked
package queenslab.handwritten.internal.propagate;

import org.jspecify.annotations.NullMarked;
