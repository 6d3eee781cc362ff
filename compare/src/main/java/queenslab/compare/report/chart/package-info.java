/** Charts with every place and label worked out, and their drawing as SVG or PDF. */
@NullMarked
package queenslab.compare.report.chart;

import org.jspecify.annotations.NullMarked;
