/**
 * The public API: describe a {@link queenslab.core.Task}, run a {@link queenslab.core.Contender} on
 * it, and check its boards with the {@link queenslab.core.Verifier}. Rows and columns count from 0.
 */
@NullMarked
package queenslab.core;

import org.jspecify.annotations.NullMarked;
