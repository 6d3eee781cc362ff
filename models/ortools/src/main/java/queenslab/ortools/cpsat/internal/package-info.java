/** The adapter that runs the listings as the engine {@code cpsat}. */
@NullMarked
package queenslab.ortools.cpsat.internal;

import org.jspecify.annotations.NullMarked;
