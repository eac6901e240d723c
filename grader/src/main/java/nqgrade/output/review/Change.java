package nqgrade.output.review;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.results.course.OverridesFile;
import nqgrade.results.course.Subjects;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;

/**
 * What the instructor asks for on the page, for one student or several.
 *
 * @param key names this change, so that it can be undone, and is made once even if it is sent twice
 * @param students for each id, the version of that student that the page showed
 * @param value the points, the rules with commas between them, the extension or the note
 * @param reason the entry's whole reason, in place of any earlier one
 * @param marks by part; an empty text takes the mark back, and a part that is absent keeps it
 * @param comment the keys of a new comment, or the new text, part and points of some
 * @param picked the keys by which the comments to change or remove are known, or the one that a new
 *     comment repeats
 */
record Change(
    String key,
    Action action,
    Map<String, String> students,
    String value,
    String reason,
    Map<String, String> marks,
    Map<String, String> comment,
    Map<String, String> picked) {
  enum Action {
    ACCEPT,
    WOULD_BE,
    FORGIVE,
    SCORE,
    ADJUST,
    EXTEND,
    /** Takes back the decision and its reason, and keeps all else. */
    REMOVE,
    MARKS,
    /** Gives its points to each part that has no mark. */
    FULL_MARKS,
    NOTE,
    ADD_COMMENT,
    CHANGE_COMMENT,
    REMOVE_COMMENT
  }

  private static final Set<Action> DECISIONS = EnumSet.range(Action.ACCEPT, Action.EXTEND);

  /** Changes a student's entry. Whether its values are allowed is found by scoring with it. */
  void applyTo(ObjectNode entry, Grade grade, List<ManualPart> parts) {
    switch (action) {
      case ACCEPT -> {
        requireScore(grade);
        entry.put("accept", "true");
      }
      case WOULD_BE -> setScore(entry, wouldScore(grade));
      case FORGIVE -> forgive(withoutSetScore(entry, grade), grade.override());
      case SCORE -> setScore(entry, required("a score"));
      case ADJUST -> adjust(entry, grade);
      case EXTEND ->
          withoutSetScore(entry, grade).put("extension", required("an extension, such as 2d"));
      case REMOVE -> entry.remove(OverridesFile.ACTIONS).remove("reason");
      case MARKS -> mark(entry, grade, marks);
      case FULL_MARKS -> mark(entry, grade, fullMarks(grade, parts));
      case ADD_COMMENT -> new CommentList(entry, grade, parts).add(comment);
      case CHANGE_COMMENT -> new CommentList(entry, grade, parts).change(picked, comment);
      case REMOVE_COMMENT -> new CommentList(entry, grade, parts).remove(picked);
      case NOTE -> putOrRemove(entry, "note", value);
    }
    if (DECISIONS.contains(action)) {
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
  void renew(Subjects subjects, String entry, Grade grade) {
    if (DECISIONS.contains(action)) {
      subjects.renewDecision(entry);
    } else if (action == Action.MARKS) {
      marks.keySet().forEach(part -> subjects.renewMark(entry, part));
    } else if (action == Action.ADD_COMMENT) {
      grade.override().marks().comments().stream()
          .filter(old -> !old.found().outOfDate() || CommentList.isSame(old, comment))
          .forEach(old -> subjects.renewComment(entry, old));
    }
  }

  private static ObjectNode withoutSetScore(ObjectNode entry, Grade grade) {
    if (entry.has("score")) {
      throw new InputException(
          "the score of "
              + grade.id()
              + " is set, so this would change nothing; remove that decision first");
    }
    return entry;
  }

  private static Map<String, String> fullMarks(Grade grade, List<ManualPart> parts) {
    Map<String, String> full = new LinkedHashMap<>();
    parts.forEach(part -> full.put(part.name(), Amounts.points(part.points())));
    full.keySet().removeAll(grade.override().marks().points().keySet());
    return full;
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

  static void mark(ObjectNode entry, Grade grade, Map<String, String> marks) {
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
