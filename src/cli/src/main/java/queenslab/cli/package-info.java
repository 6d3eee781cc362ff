/** The commands. */
@NullMarked
package queenslab.cli;

import org.jspecify.annotations.NullMarked;
