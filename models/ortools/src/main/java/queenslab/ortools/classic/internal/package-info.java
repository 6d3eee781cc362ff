/** The adapter that runs the listings as the engine {@code ortools-cp}. */
@NullMarked
package queenslab.ortools.classic.internal;

import org.jspecify.annotations.NullMarked;
