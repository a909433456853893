/** The tuning course: lessons as data, and the checking of a learner's answers on the sandbox. */
@NullMarked
package hivesh.lesson;

import org.jspecify.annotations.NullMarked;
