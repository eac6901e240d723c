/** Runs an instructor's JUnit checks on a built submission, in a JVM inside the sandbox. */
@NullMarked
package nqgrade.checks;

import org.jspecify.annotations.NullMarked;
