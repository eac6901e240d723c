package nqgrade.output.review;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Printable;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.grading.rubric.Rule;
import nqgrade.output.report.HtmlReport;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.Remedy;
import nqgrade.results.scoring.Review;
import nqgrade.results.scoring.ScoreBreakdown;
import nqgrade.results.scoring.UndecidedRule;

/** The report with the controls for deciding, and the data that they work on. */
record ReviewPage(HtmlReport report, ClassSnapshot snapshot, String reviewer, String identity) {
  private static final List<String> SCRIPTS =
      List.of("drafts", "saving", "decisions", "comments", "review");

  /**
   * {@code known} has the versions of the students whom the browser has already; their views are
   * left out if those still hold.
   */
  byte[] html(Map<String, String> known) throws IOException {
    // Escape each <, so that the JSON cannot end its script element. It occurs only in strings,
    // where the escape means the same.
    String data = data().toString().replace("<", "\\u003c");
    String markup =
        HtmlReport.asset("review/controls.html")
            + "<script type=\"application/json\" id=\"review-data\">"
            + data
            + "</script>";
    StringBuilder script = new StringBuilder("\"use strict\";\n");
    for (String name : SCRIPTS) {
      script.append(HtmlReport.asset("review/" + name + ".js"));
    }
    return report.withControls(
        new HtmlReport.Controls(
            HtmlReport.asset("review/review.css"),
            markup,
            script.toString(),
            id -> !snapshot.version(id).equals(known.get(id))));
  }

  private ObjectNode data() {
    ObjectNode data =
        JsonNodeFactory.instance.objectNode().put("reviewer", reviewer).put("identity", identity);
    ArrayNode parts = data.putArray("parts");
    for (ManualPart part : snapshot.graded().rubric().policy().manual()) {
      parts.addObject().put("name", part.name()).put("points", Amounts.points(part.points()));
    }
    ArrayNode students = data.putArray("students");
    snapshot.graded().grades().forEach(grade -> describe(students.addObject(), grade));
    return data;
  }

  private void describe(ObjectNode student, Grade grade) {
    GradeOverride override = grade.override();
    student
        .put("id", grade.id())
        .put("shownId", Printable.text(grade.id()))
        .put("version", snapshot.version(grade.id()))
        .put("scored", grade.score() != null)
        .put("scoreIsSet", override.decision().score() != null)
        .put("handedIn", grade.record() != null)
        .put("content", grade.record() == null ? "" : grade.record().content())
        .put("would", grade.hasUnmarkedPart() ? "" : grade.wouldScoreText())
        .put("decided", override.decision().decidesSomething())
        .put("reason", override.decision().reason())
        .put("note", override.note());
    ArrayNode marks = student.putArray("marks");
    for (ManualPart part : snapshot.graded().rubric().policy().manual()) {
      marks
          .addObject()
          .put(
              override.marks().typed().contains(part.name()) ? "typed" : "left",
              override.marks().text(part));
    }
    ArrayNode comments = student.putArray("comments");
    override
        .marks()
        .comments()
        .forEach(comment -> comment.keysAt(comment.found()).forEach(comments.addObject()::put));
    grade.reviews().stream()
        .map(Review::remedy)
        .filter(Remedy.Adjust.class::isInstance)
        .findFirst()
        .ifPresent(
            remedy ->
                student.put(
                    "suggestedAdjustment", Amounts.points(((Remedy.Adjust) remedy).points())));
    ArrayNode rules = student.putArray("rules");
    ScoreBreakdown breakdown = grade.breakdown();
    if (breakdown != null) {
      breakdown.violations().stream()
          .filter(violation -> !violation.consequence().isNote())
          .forEach(violation -> rules.add(violation.rule()));
      breakdown.undecided().stream()
          .filter(UndecidedRule::couldCost)
          .forEach(rule -> rules.add(rule.rule()));
      if (breakdown.buildFailsOnlyForCapitals()) {
        rules.add(Rule.LETTER_CASE);
      }
    }
  }
}
