/** What the grader knows of a puzzle: its inputs, and one interface that judges the answers. */
@NullMarked
package nqgrade.problem;

import org.jspecify.annotations.NullMarked;
