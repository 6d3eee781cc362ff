/** One board in linear time. */
@NullMarked
package queenslab.handwritten.internal.local;

import org.jspecify.annotations.NullMarked;
