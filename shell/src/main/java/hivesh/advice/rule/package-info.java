/** One class for each rule. Each has a page of the same name under {@code docs/rules}. */
@NullMarked
package hivesh.advice.rule;

import org.jspecify.annotations.NullMarked;
