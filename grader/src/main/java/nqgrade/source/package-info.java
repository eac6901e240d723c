/** Rules about a submission's files and source code. They read and parse, and run nothing. */
@NullMarked
package nqgrade.source;

import org.jspecify.annotations.NullMarked;
