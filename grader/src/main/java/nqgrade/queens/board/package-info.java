/** Puzzles, squares and placements, and our own search for solutions. */
@NullMarked
package nqgrade.queens.board;

import org.jspecify.annotations.NullMarked;
