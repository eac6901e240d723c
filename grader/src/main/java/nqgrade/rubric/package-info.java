/** An assignment as data: reads a rubric.yaml, refuses its mistakes, and plans its runs. */
@NullMarked
package nqgrade.rubric;

import org.jspecify.annotations.NullMarked;
