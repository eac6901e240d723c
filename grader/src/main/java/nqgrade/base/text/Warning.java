package nqgrade.base.text;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/**
 * Something that the user should know, though the command goes on. {@code Terminal} prints it, and
 * the report lists those of a class.
 *
 * @param text one or more sentences, written to follow "Warning: "
 */
public record Warning(@JsonValue String text) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Warning {}

  /** The text with a full stop at its end. */
  public String sentences() {
    return text.endsWith(".") ? text : text + ".";
  }
}
