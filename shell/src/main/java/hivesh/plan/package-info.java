/** EXPLAIN's JSON from Tez and MapReduce as one model, and run summaries from operation logs. */
@NullMarked
package hivesh.plan;

import org.jspecify.annotations.NullMarked;
