/** The puzzles of a comparison: making sets of them, and loading them. */
@NullMarked
package queenslab.compare.internal.puzzles;

import org.jspecify.annotations.NullMarked;
