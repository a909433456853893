/** The prompt: the line editor, its keys, and what only a person at a terminal gets. */
@NullMarked
package hivesh.repl;

import org.jspecify.annotations.NullMarked;
