/** Puzzle files, written boards, export and generation. */
@NullMarked
package queenslab.formats;

import org.jspecify.annotations.NullMarked;
