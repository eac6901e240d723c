/** Judges outputs by comparing them with the instructor's. */
@NullMarked
package nqgrade.expected;

import org.jspecify.annotations.NullMarked;
