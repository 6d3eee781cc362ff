/** Reading and writing users' puzzles and boards. */
@NullMarked
package queenslab.core.internal.files;

import org.jspecify.annotations.NullMarked;
