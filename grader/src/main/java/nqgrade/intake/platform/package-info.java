/** Recognises a class's folder or a platform's download, and whose each part of it is. */
@NullMarked
package nqgrade.intake.platform;

import org.jspecify.annotations.NullMarked;
