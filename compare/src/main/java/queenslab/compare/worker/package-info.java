/** Runs one contender on one task, in a JVM of its own or in this one. */
@NullMarked
package queenslab.compare.worker;

import org.jspecify.annotations.NullMarked;
