package nqgrade.output.review;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.results.course.OverridesFile;
import nqgrade.results.course.Subjects;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;

/**
 * What the instructor asks for on the page, for one student or several.
 *
 * @param students for each id, the version of that student that the page showed
 * @param value the points, the rules with commas between them, the extension or the note
 * @param reason the entry's whole reason, in place of any earlier one
 * @param marks by part; an empty text takes the mark back, and a part that is absent keeps it
 */
record Change(
    Action action,
    Map<String, String> students,
    String value,
    String reason,
    Map<String, String> marks) {

  enum Action {
    ACCEPT,
    WOULD_BE,
    FORGIVE,
    SCORE,
    ADJUST,
    EXTEND,
    /** Takes back the decision and its reason, and keeps the marks and the note. */
    REMOVE,
    MARKS,
    NOTE
  }

  /** Changes a student's entry. Whether its values are allowed is found by scoring with it. */
  void applyTo(ObjectNode entry, Grade grade) {
    switch (action) {
      case ACCEPT -> {
        requireScore(grade);
        entry.put("accept", "true");
      }
      case WOULD_BE -> setScore(entry, wouldScore(grade));
      case FORGIVE -> forgive(entry, grade.override());
      case SCORE -> setScore(entry, required("a score"));
      case ADJUST -> adjust(entry, grade);
      case EXTEND -> entry.put("extension", required("an extension, such as 2d"));
      case REMOVE -> entry.remove(OverridesFile.ACTIONS).remove("reason");
      case MARKS -> mark(entry, grade);
      case NOTE -> putOrRemove(entry, "note", value);
    }
    if (decides()) {
      if (reason.isBlank()) {
        throw new InputException("give a reason; the student will see it");
      }
      entry.put("reason", reason.strip());
    } else if (entry.size() == 1) {
      // A reason with nothing left to explain is no entry.
      entry.remove("reason");
    }
  }

  /**
   * Marks what is saved as being about the present submission, since the instructor has just looked
   * at that.
   */
  void renew(Subjects subjects, String entry) {
    if (decides()) {
      subjects.renewDecision(entry);
    } else if (action == Action.MARKS) {
      marks.keySet().forEach(part -> subjects.renewMark(entry, part));
    }
  }

  private boolean decides() {
    return !List.of(Action.REMOVE, Action.MARKS, Action.NOTE).contains(action);
  }

  private String required(String what) {
    if (value.isBlank()) {
      throw new InputException("give " + what);
    }
    return value.strip();
  }

  private static void requireScore(Grade grade) {
    if (grade.score() == null) {
      throw new InputException(grade.id() + " has no score yet; set one instead");
    }
  }

  private static String wouldScore(Grade grade) {
    if (grade.points().wouldScore() == null) {
      throw new InputException(grade.id() + " has no would-be score");
    }
    if (grade.hasUnmarkedPart()) {
      throw new InputException(
          "mark every part of " + grade.id() + " first, as a score that is set replaces the marks");
    }
    return grade.wouldScoreText();
  }

  private static void setScore(ObjectNode entry, String score) {
    entry.remove(List.of("adjust", "accept")).put("score", score);
  }

  private void forgive(ObjectNode entry, GradeOverride earlier) {
    ArrayNode rules = entry.putArray("forgive");
    Stream.concat(
            earlier.decision().forgiven().stream(), Stream.of(required("a rule").split(" *, *")))
        .distinct()
        .forEach(rules::add);
  }

  /** Adds to what was decided before, as the page shows the score with that in it. */
  private void adjust(ObjectNode entry, Grade grade) {
    requireScore(grade);
    String typed = required("the points to add or take");
    if (!typed.matches("[+-]?(\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9})")) {
      throw new InputException("give a number such as 1 or -0.5, not `" + typed + "`");
    }
    BigDecimal points = new BigDecimal(typed);
    GradeOverride earlier = grade.override();
    if (earlier.decision().score() != null) {
      entry.put(
          "score", Amounts.points(earlier.decision().score().add(points).max(BigDecimal.ZERO)));
    } else {
      BigDecimal before =
          Objects.requireNonNullElse(earlier.decision().adjustment(), BigDecimal.ZERO);
      entry.put("adjust", Amounts.points(before.add(points)));
    }
  }

  private void mark(ObjectNode entry, Grade grade) {
    if (grade.record() == null) {
      throw new InputException(grade.id() + " handed in nothing to mark; set a score instead");
    }
    ObjectNode given =
        entry.get("marks") instanceof ObjectNode old ? old : entry.putObject("marks");
    marks.forEach((part, points) -> putOrRemove(given, part, points));
    if (given.isEmpty()) {
      entry.remove("marks");
    }
  }

  private static void putOrRemove(ObjectNode mapping, String key, String text) {
    if (text.isBlank()) {
      mapping.remove(key);
    } else {
      mapping.put(key, text.strip());
    }
  }
}
