/** The adapter that runs the listings as the engine {@code choco}. */
@NullMarked
package queenslab.choco.internal;

import org.jspecify.annotations.NullMarked;
