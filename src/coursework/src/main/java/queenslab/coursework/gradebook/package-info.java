/** Puts grades into the file that Moodle or Canvas exported, so that it can be imported again. */
@NullMarked
package queenslab.coursework.gradebook;

import org.jspecify.annotations.NullMarked;
