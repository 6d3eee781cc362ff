/** Puts a contender's listings together into a program that needs nothing of Queens Lab. */
@NullMarked
package queenslab.compare.internal.show;

import org.jspecify.annotations.NullMarked;
