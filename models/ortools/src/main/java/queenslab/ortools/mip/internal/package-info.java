/** The adapter that runs the listings as the engine {@code mip}. */
@NullMarked
package queenslab.ortools.mip.internal;

import org.jspecify.annotations.NullMarked;
