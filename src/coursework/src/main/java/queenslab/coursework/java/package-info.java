/** Java that people hand in: solver programs, build methods and plain programs. */
@NullMarked
package queenslab.coursework.java;

import org.jspecify.annotations.NullMarked;
