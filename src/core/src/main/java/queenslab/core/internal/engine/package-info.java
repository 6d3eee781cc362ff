/** The engine interface, and the work that all engines share. */
@NullMarked
package queenslab.core.internal.engine;

import org.jspecify.annotations.NullMarked;
