/** CP-SAT's models, and the engine that runs them. */
@NullMarked
package queenslab.ortools.internal.cpsat;

import org.jspecify.annotations.NullMarked;
