/** A step of the build, which is not in the jar. */
@NullMarked
package hivesh.driver;

import org.jspecify.annotations.NullMarked;
