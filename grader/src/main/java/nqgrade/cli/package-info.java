/** The commands. Only this package prints or exits. */
@NullMarked
package nqgrade.cli;

import org.jspecify.annotations.NullMarked;
