/**
 * Writes a first rubric for the solution and tests that an instructor already has. Start reading at
 * {@code RubricWriter}.
 */
@NullMarked
package nqgrade.output.init;

import org.jspecify.annotations.NullMarked;
