/** Programs that are judged by what they print. */
@NullMarked
package queenslab.coursework.program;

import org.jspecify.annotations.NullMarked;
