/** Puzzles as engines see them, and symmetry. */
@NullMarked
package queenslab.core.internal.board;

import org.jspecify.annotations.NullMarked;
