/** A typed view of the tree from Hive's own parser, with offsets into the text as it was written. */
@NullMarked
package hivesh.sql.syntax;

import org.jspecify.annotations.NullMarked;
