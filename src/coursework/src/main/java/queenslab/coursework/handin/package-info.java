/** From a course system's download to one program for each student. Start at Download. */
@NullMarked
package queenslab.coursework.handin;

import org.jspecify.annotations.NullMarked;
