/** A submission's private files between launches, whatever the isolation. */
@NullMarked
package nqgrade.sandbox.workspace;

import org.jspecify.annotations.NullMarked;
