/** The machine that we run on: its programs, its JDK, /proc, and starting processes. */
@NullMarked
package nqgrade.sandbox.host;

import org.jspecify.annotations.NullMarked;
