/** The classic solver's models, and the engine that runs them. */
@NullMarked
package queenslab.ortools.internal.classic;

import org.jspecify.annotations.NullMarked;
