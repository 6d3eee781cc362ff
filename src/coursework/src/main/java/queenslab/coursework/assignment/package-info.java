/** What a lecturer asks for. */
@NullMarked
package queenslab.coursework.assignment;

import org.jspecify.annotations.NullMarked;
