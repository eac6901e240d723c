/** Turns what a course platform hands over into one clean folder of work for each student. */
@NullMarked
package nqgrade.intake;

import org.jspecify.annotations.NullMarked;
