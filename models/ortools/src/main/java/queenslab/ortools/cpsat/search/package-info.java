/** The ways to search, each a listing in CP-SAT's own API that uses nothing of Queens Lab. */
@NullMarked
package queenslab.ortools.cpsat.search;

import org.jspecify.annotations.NullMarked;
