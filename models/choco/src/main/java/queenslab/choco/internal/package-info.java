/** Choco's models, and the engine that runs them. */
@NullMarked
package queenslab.choco.internal;

import org.jspecify.annotations.NullMarked;
