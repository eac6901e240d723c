/** Shows grades: a student's feedback, grades.csv and the instructor's report.html. */
@NullMarked
package nqgrade.report;

import org.jspecify.annotations.NullMarked;
