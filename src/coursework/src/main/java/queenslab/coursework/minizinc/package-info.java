/** MiniZinc models that people hand in. */
@NullMarked
package queenslab.coursework.minizinc;

import org.jspecify.annotations.NullMarked;
