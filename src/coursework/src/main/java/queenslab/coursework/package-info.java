/** People's own work. A comparison knows it only through the interface Coursework. */
@NullMarked
package queenslab.coursework;

import org.jspecify.annotations.NullMarked;
