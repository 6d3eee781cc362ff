/** Running and timing cells, in worker JVMs. */
@NullMarked
package queenslab.compare.internal.run;

import org.jspecify.annotations.NullMarked;
