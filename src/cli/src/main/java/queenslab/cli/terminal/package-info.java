/** The streams, progress, Ctrl-C and exit codes. */
@NullMarked
package queenslab.cli.terminal;

import org.jspecify.annotations.NullMarked;
