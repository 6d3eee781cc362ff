/** The commands that run one contender, or none. */
@NullMarked
package queenslab.tools;

import org.jspecify.annotations.NullMarked;
