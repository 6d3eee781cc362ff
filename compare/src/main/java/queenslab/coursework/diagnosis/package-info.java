/** The likely causes of wrong answers. */
@NullMarked
package queenslab.coursework.diagnosis;

import org.jspecify.annotations.NullMarked;
