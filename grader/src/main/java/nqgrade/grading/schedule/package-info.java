/**
 * Decides which launch of a program comes next, and what the launches so far mean for each planned
 * run. Nothing here starts a process or words feedback.
 */
@NullMarked
package nqgrade.grading.schedule;

import org.jspecify.annotations.NullMarked;
