/** Long counts: checkpoints and shards. */
@NullMarked
package queenslab.compare.internal.count;

import org.jspecify.annotations.NullMarked;
