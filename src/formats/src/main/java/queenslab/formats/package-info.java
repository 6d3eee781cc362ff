/** Text files, as every reader opens them. */
@NullMarked
package queenslab.formats;

import org.jspecify.annotations.NullMarked;
