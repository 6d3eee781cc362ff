/** What can be entered in a comparison, and the way in which coursework plugs into it. */
@NullMarked
package queenslab.compare.contender;

import org.jspecify.annotations.NullMarked;
