/** SQL as text: the one lexer, splitting, variables and quoting. Knows nothing of servers or terminals. */
@NullMarked
package hivesh.sql;

import org.jspecify.annotations.NullMarked;
