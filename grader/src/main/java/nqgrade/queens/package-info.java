/** All that the grader knows about queens: reading answers, judging them and explaining faults. */
@NullMarked
package nqgrade.queens;

import org.jspecify.annotations.NullMarked;
