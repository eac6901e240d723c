package nqgrade.base.files;

import java.nio.file.Path;
import nqgrade.base.text.InputException;

/**
 * Where a value stands in a file of the user's. It lets later steps report a mistake there without
 * knowing the file's format.
 *
 * @param line counted from 1
 * @param key the key that the value stands under
 * @param text the value as it is written; empty if it is a list or has keys of its own
 * @param start where it starts in the file's text, counted in code points
 */
public record Place(Path file, int line, String key, String text, int start, int end) {
  public InputException error(String message) {
    return InputException.at(file, line, message);
  }
}
