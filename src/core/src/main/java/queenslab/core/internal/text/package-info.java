/** Wording and drawing. */
@NullMarked
package queenslab.core.internal.text;

import org.jspecify.annotations.NullMarked;
