/**
 * The facts and findings of one submission, and the results folder that stores them. No points are
 * decided here.
 */
@NullMarked
package nqgrade.record;

import org.jspecify.annotations.NullMarked;
