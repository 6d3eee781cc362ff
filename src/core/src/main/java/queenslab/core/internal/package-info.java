/** Nothing here or below is part of the public API. */
@NullMarked
package queenslab.core.internal;

import org.jspecify.annotations.NullMarked;
