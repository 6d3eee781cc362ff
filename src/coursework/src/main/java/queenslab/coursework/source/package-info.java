/** Finds the program among someone's files, and makes it ready to run. */
@NullMarked
package queenslab.coursework.source;

import org.jspecify.annotations.NullMarked;
