/** The three isolations (bubblewrap, a separate user, none), and choosing one that works. */
@NullMarked
package nqgrade.sandbox.isolation;

import org.jspecify.annotations.NullMarked;
