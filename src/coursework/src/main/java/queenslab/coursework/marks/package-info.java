/** The mark that each submission gets. */
@NullMarked
package queenslab.coursework.marks;

import org.jspecify.annotations.NullMarked;
