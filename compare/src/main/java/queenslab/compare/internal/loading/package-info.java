/** Compiling users' Java in memory, and running it up to its first request for a solution. */
@NullMarked
package queenslab.compare.internal.loading;

import org.jspecify.annotations.NullMarked;
