/** The ways to search, each a listing in Choco's own API that uses nothing of Queens Lab. */
@NullMarked
package queenslab.choco.search;

import org.jspecify.annotations.NullMarked;
