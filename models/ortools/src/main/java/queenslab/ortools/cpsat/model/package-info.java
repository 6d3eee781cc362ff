/** The formulations, each a listing in CP-SAT's own API that uses nothing of Queens Lab. */
@NullMarked
package queenslab.ortools.cpsat.model;

import org.jspecify.annotations.NullMarked;
