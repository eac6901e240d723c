/** Judges outputs with the instructor's own program. */
@NullMarked
package nqgrade.validator;

import org.jspecify.annotations.NullMarked;
