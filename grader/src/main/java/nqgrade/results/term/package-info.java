/** A whole term: its late days, spent across the assignments, and each student's weighted total. */
@NullMarked
package nqgrade.results.term;

import org.jspecify.annotations.NullMarked;
