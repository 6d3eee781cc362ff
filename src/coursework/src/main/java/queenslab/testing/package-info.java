/** Checks of someone's own solver, for use in their own tests. This package stays compatible. */
@NullMarked
package queenslab.testing;

import org.jspecify.annotations.NullMarked;
