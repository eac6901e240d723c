package nqgrade.output.review;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import nqgrade.base.files.Digest;
import nqgrade.base.text.InputException;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.course.StoredClass;
import nqgrade.results.course.Subjects;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.ManualMarks;

/** The class as one version of overrides.yaml scores it. */
final class ClassSnapshot {
  private final OverridesText text;
  private final StoredClass.Scored scored;
  private final ObjectNode values;
  private final Map<String, Grade> grades = new HashMap<>();

  ClassSnapshot(StoredClass stored, OverridesText text, Subjects subjects) {
    this.text = text;
    scored = stored.score(text.parse(), subjects);
    values = text.values();
    graded().grades().forEach(grade -> grades.put(grade.id(), grade));
  }

  OverridesText text() {
    return text;
  }

  StoredClass.Scored scored() {
    return scored;
  }

  ClassGrades graded() {
    return scored.graded();
  }

  Grade grade(String id) {
    Grade grade = grades.get(id);
    if (grade == null) {
      throw new InputException(id + " is not in these results; reload the page");
    }
    return grade;
  }

  /** The id that a student's entry has in overrides.yaml, or would get. */
  String entryId(String id) {
    return scored.entryIds().getOrDefault(id, id);
  }

  /** A copy of a student's entry; empty if there is none. */
  ObjectNode entry(String id) {
    JsonNode entry = values.path(entryId(id));
    return entry instanceof ObjectNode mapping ? mapping.deepCopy() : values.objectNode();
  }

  /** Changes with the student's work, result or entry: with all that a decision rests on. */
  String version(String id) {
    Grade grade = grade(id);
    Digest digest = new Digest().add(grade.record() == null ? "" : grade.record().content());
    digest.add(grade.scoreText()).add(grade.wouldScoreText()).add(grade.summary());
    grade.reviews().forEach(review -> digest.add(review.reason()));
    GradeOverride override = grade.override();
    digest.add(override.decision().words()).add(override.decision().reason()).add(override.note());
    ManualMarks marks = override.marks();
    graded()
        .rubric()
        .policy()
        .manual()
        .forEach(part -> digest.add(marks.text(part) + marks.typed().contains(part.name())));
    marks.comments().forEach(comment -> digest.add(comment.keysAt(comment.found()).toString()));
    return digest.hex();
  }
}
