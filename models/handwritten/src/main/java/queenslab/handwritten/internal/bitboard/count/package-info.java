/** Counting the empty board by joining halves. docs/bitboard.md explains the design. */
@NullMarked
package queenslab.handwritten.internal.bitboard.count;

import org.jspecify.annotations.NullMarked;
