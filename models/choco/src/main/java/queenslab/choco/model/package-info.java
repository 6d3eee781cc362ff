/** The formulations, each a listing in Choco's own API that uses nothing of Queens Lab. */
@NullMarked
package queenslab.choco.model;

import org.jspecify.annotations.NullMarked;
