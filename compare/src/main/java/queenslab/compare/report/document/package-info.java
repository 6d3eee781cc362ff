/** A document, and a renderer for each format. Nothing here knows what results are. */
@NullMarked
package queenslab.compare.report.document;

import org.jspecify.annotations.NullMarked;
