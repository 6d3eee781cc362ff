/** Bitset search on the most constrained line. */
@NullMarked
package queenslab.handwritten.internal.bitboard;

import org.jspecify.annotations.NullMarked;
