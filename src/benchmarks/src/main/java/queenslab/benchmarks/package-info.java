/** The programs behind docs/performance.md. */
@NullMarked
package queenslab.benchmarks;

import org.jspecify.annotations.NullMarked;
