/** The ways to search, each a listing in the solver's own API that uses nothing of Queens Lab. */
@NullMarked
package queenslab.ortools.classic.search;

import org.jspecify.annotations.NullMarked;
