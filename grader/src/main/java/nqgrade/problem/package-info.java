/** What the engine knows of a problem: opaque test cases, answers and verdicts. */
@NullMarked
package nqgrade.problem;

import org.jspecify.annotations.NullMarked;
