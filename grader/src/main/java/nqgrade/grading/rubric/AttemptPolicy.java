package nqgrade.grading.rubric;

import java.util.Locale;
import nqgrade.base.files.YamlValue;

/** Which of a student's hand-ins make the score. */
public enum AttemptPolicy {
  LATEST,
  BEST,
  AVERAGE;

  static AttemptPolicy read(YamlValue root) {
    return root.find("attempts")
        .map(value -> valueOf(value.oneOf("latest", "best", "average").toUpperCase(Locale.ROOT)))
        .orElse(LATEST);
  }

  public boolean gradesEach() {
    return this != LATEST;
  }
}
