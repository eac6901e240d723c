/** Takes one submission from its files to a record. Both grade and check go through here. */
@NullMarked
package nqgrade.engine;

import org.jspecify.annotations.NullMarked;
