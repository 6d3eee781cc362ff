/** Warms a JVM up, and takes the samples of a cell. */
@NullMarked
package queenslab.compare.timing;

import org.jspecify.annotations.NullMarked;
