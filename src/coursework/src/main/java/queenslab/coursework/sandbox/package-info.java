/** Confines students' code: what it can see, and how much it can use. */
@NullMarked
package queenslab.coursework.sandbox;

import org.jspecify.annotations.NullMarked;
