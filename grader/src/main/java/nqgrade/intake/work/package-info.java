/** Finds the assignment's work among all that a student handed in, and copies it. */
@NullMarked
package nqgrade.intake.work;

import org.jspecify.annotations.NullMarked;
