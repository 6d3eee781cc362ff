/** Entering contenders: ours, and users' models and programs. */
@NullMarked
package queenslab.compare.internal.entry;

import org.jspecify.annotations.NullMarked;
