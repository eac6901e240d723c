/** Folders, archives and commits as one kind of file tree, read within limits. */
@NullMarked
package nqgrade.intake.tree;

import org.jspecify.annotations.NullMarked;
