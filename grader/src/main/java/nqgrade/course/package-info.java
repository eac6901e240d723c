/** Grades a whole class: saved settings, roster, overrides, and the reuse of earlier records. */
@NullMarked
package nqgrade.course;

import org.jspecify.annotations.NullMarked;
