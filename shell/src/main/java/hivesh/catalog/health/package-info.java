/** What is wrong with a table's files, partitions and statistics, and the SQL that repairs it. */
@NullMarked
package hivesh.catalog.health;

import org.jspecify.annotations.NullMarked;
