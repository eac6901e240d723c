package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.text.Amounts;
import org.jspecify.annotations.Nullable;

/**
 * What a member of staff wrote to a student about their work.
 *
 * @param written the place that overrides.yaml names
 * @param found that place in the work as it is now
 * @param part the manual part that {@code points} are taken off, or empty
 */
public record StaffComment(
    String text, Spot written, Spot found, String part, @Nullable BigDecimal points) {
  /**
   * A place in a student's work.
   *
   * @param file empty for the work as a whole
   * @param line 0 for the file as a whole
   * @param code the text of the line when the comment was written, if that is known
   * @param outOfDate whether the work no longer has that line
   */
  public record Spot(String file, int line, Optional<String> code, boolean outOfDate) {
    public static Spot at(String file, int line) {
      return new Spot(file, line, Optional.empty(), false);
    }

    /** Such as "Stack.java, line 12". */
    public String words() {
      if (file.isEmpty()) {
        return "On the whole work";
      }
      return file
          + (line == 0 ? "" : ", line " + line)
          + (outOfDate ? " of an earlier version (out of date)" : "");
    }
  }

  public StaffComment foundAt(Spot spot) {
    return new StaffComment(text, written, spot, part, points);
  }

  /** The keys and values that say this in overrides.yaml. */
  public Map<String, String> keys() {
    return keysAt(written);
  }

  /** Likewise, for this comment at another place. */
  public Map<String, String> keysAt(Spot spot) {
    Map<String, String> keys = new LinkedHashMap<>();
    keys.put("text", text);
    keys.put("file", spot.file());
    keys.put("line", spot.line() == 0 ? "" : Integer.toString(spot.line()));
    keys.put("part", part);
    keys.put("points", points == null ? "" : Amounts.points(points));
    keys.values().removeIf(String::isEmpty);
    return keys;
  }
}
