/** Puzzle files, tables of weights, and random puzzles. */
@NullMarked
package queenslab.formats.puzzle;

import org.jspecify.annotations.NullMarked;
