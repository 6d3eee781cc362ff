/** The classic search algorithms on the binary model, which count their consistency checks. */
@NullMarked
package queenslab.handwritten.internal.textbook;

import org.jspecify.annotations.NullMarked;
