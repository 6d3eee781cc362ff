/** The options that commands share. */
@NullMarked
package queenslab.cli.option;

import org.jspecify.annotations.NullMarked;
