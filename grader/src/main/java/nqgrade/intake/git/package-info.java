/** Reads students' clones without trusting them, and the form that names their commits. */
@NullMarked
package nqgrade.intake.git;

import org.jspecify.annotations.NullMarked;
