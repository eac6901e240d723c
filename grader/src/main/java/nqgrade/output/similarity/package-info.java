/**
 * Finds submissions that are alike, as leads for the instructor. Nothing here changes a grade.
 * docs/explanation/similarity.md describes the method.
 */
@NullMarked
package nqgrade.output.similarity;

import org.jspecify.annotations.NullMarked;
