/** Reads a CSV or TSV file that a person saved, and checks it against a table. */
@NullMarked
package hivesh.load.csv;

import org.jspecify.annotations.NullMarked;
