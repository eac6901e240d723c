package nqgrade.publish;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nqgrade.course.GradingSettings;
import nqgrade.export.GradeRow;
import nqgrade.export.GradesFile;
import nqgrade.record.ResultsFolder;
import nqgrade.rubric.RubricReader;
import nqgrade.text.InputException;

/**
 * All that publishing takes from a results folder. The only text for Canvas is that of the feedback
 * files, which hold no private note and no detail of a hidden test.
 *
 * @param feedback by id; empty for a student whose file is missing
 */
public record GradedClass(
    String title, List<GradeRow> grades, Map<String, String> feedback, LatePenalty latePenalty) {

  /** Whether the rubric takes points for lateness. */
  public enum LatePenalty {
    NONE,
    SET,
    /** The rubric cannot be read, as when the results come from another machine. */
    UNKNOWN
  }

  public static GradedClass read(ResultsFolder results, RubricReader reader) throws IOException {
    List<GradeRow> grades = GradesFile.read(results.grades());
    Map<String, String> feedback = new HashMap<>();
    grades.forEach(grade -> feedback.put(grade.id(), results.readFeedback(grade.id())));
    return new GradedClass(results.state().title(), grades, feedback, latePenalty(results, reader));
  }

  private static LatePenalty latePenalty(ResultsFolder results, RubricReader reader)
      throws IOException {
    try {
      GradingSettings settings = new GradingSettings(results, Map.of(), reader);
      return settings.rubric().late().penalty().signum() > 0 ? LatePenalty.SET : LatePenalty.NONE;
    } catch (InputException unreadable) {
      return LatePenalty.UNKNOWN;
    }
  }
}
