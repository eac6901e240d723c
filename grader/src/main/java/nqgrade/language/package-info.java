/** The languages that submissions are written in, and a submission's source files. */
@NullMarked
package nqgrade.language;

import org.jspecify.annotations.NullMarked;
