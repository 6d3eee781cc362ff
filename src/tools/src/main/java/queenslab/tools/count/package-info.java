/** The use case of `queens count`, with its checkpoints. */
@NullMarked
package queenslab.tools.count;

import org.jspecify.annotations.NullMarked;
