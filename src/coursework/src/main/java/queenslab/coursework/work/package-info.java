/** What all kinds of people's own work share. */
@NullMarked
package queenslab.coursework.work;

import org.jspecify.annotations.NullMarked;
