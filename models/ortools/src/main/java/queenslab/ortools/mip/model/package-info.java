/** The model and its objectives, in the linear solver's own API. */
@NullMarked
package queenslab.ortools.mip.model;

import org.jspecify.annotations.NullMarked;
