/** Reads the boards that people and programs write. */
@NullMarked
package queenslab.formats.boards;

import org.jspecify.annotations.NullMarked;
