/** What a comparison finds, and the files in which it is saved. */
@NullMarked
package queenslab.compare.results;

import org.jspecify.annotations.NullMarked;
