/** The command line, and the wiring of all the other packages. */
@NullMarked
package hivesh.cli;

import org.jspecify.annotations.NullMarked;
