/** The shell's own {@code !} commands, and Beeline's. */
@NullMarked
package hivesh.run.command;

import org.jspecify.annotations.NullMarked;
