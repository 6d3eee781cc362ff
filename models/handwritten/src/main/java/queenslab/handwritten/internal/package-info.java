/** The engines that use no solver. */
@NullMarked
package queenslab.handwritten.internal;

import org.jspecify.annotations.NullMarked;
