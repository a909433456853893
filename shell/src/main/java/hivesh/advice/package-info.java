/** The rules: a statement, its plan, the catalog and the settings go in, and findings come out. */
@NullMarked
package hivesh.advice;

import org.jspecify.annotations.NullMarked;
