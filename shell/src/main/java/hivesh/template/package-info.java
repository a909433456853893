/** Rewrites and snippets, as functions from text to edits. Knows nothing of terminals. */
@NullMarked
package hivesh.template;

import org.jspecify.annotations.NullMarked;
