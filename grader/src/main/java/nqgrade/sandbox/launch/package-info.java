/** Runs one command, times it fairly, holds it to its limits and ends all its processes. */
@NullMarked
package nqgrade.sandbox.launch;

import org.jspecify.annotations.NullMarked;
