/** One class for each command. */
@NullMarked
package queenslab.cli.command;

import org.jspecify.annotations.NullMarked;
