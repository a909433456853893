/** Advice in a running shell: the hook before each statement, the commands, and how their results are drawn. */
@NullMarked
package hivesh.run.advice;

import org.jspecify.annotations.NullMarked;
