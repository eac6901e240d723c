/** Runs untrusted commands under limits and reports how they ended. It judges nothing. */
@NullMarked
package nqgrade.sandbox;

import org.jspecify.annotations.NullMarked;
