package nqgrade.output.review;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Printable;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.output.report.HtmlReport;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.Remedy;
import nqgrade.results.scoring.ScoreBreakdown;
import nqgrade.results.scoring.UndecidedRule;

/** The report with the controls for deciding, and the data that they work on. */
final class ReviewPage {
  private ReviewPage() {}

  static byte[] of(HtmlReport report, ClassSnapshot snapshot) throws IOException {
    // Escape each <, so that the JSON cannot end its script element. It occurs only in strings,
    // where the escape means the same.
    String data = data(snapshot).toString().replace("<", "\\u003c");
    String markup =
        HtmlReport.asset("review/controls.html")
            + "<script type=\"application/json\" id=\"review-data\">"
            + data
            + "</script>";
    return report.withControls(
        new HtmlReport.Controls(
            HtmlReport.asset("review/review.css"), markup, HtmlReport.asset("review/review.js")));
  }

  private static ObjectNode data(ClassSnapshot snapshot) {
    ObjectNode data = JsonNodeFactory.instance.objectNode();
    ArrayNode parts = data.putArray("parts");
    for (ManualPart part : snapshot.graded().rubric().policy().manual()) {
      parts.addObject().put("name", part.name()).put("points", Amounts.points(part.points()));
    }
    ArrayNode students = data.putArray("students");
    snapshot.graded().grades().forEach(grade -> describe(students.addObject(), grade, snapshot));
    return data;
  }

  private static void describe(ObjectNode student, Grade grade, ClassSnapshot snapshot) {
    GradeOverride override = grade.override();
    student
        .put("id", grade.id())
        .put("shownId", Printable.text(grade.id()))
        .put("version", snapshot.version(grade.id()))
        .put("scored", grade.score() != null)
        .put("scoreIsSet", override.decision().score() != null)
        .put("handedIn", grade.record() != null)
        .put("would", grade.hasUnmarkedPart() ? "" : grade.wouldScoreText())
        .put("decided", override.decision().decidesSomething())
        .put("reason", override.decision().reason())
        .put("note", override.note());
    ArrayNode marks = student.putArray("marks");
    snapshot
        .graded()
        .rubric()
        .policy()
        .manual()
        .forEach(part -> marks.add(override.marks().text(part)));
    ArrayNode suggested = student.putArray("suggested");
    grade.reviews().forEach(review -> suggest(suggested, review.remedy()));
    ArrayNode rules = student.putArray("rules");
    ScoreBreakdown breakdown = grade.breakdown();
    if (breakdown != null) {
      breakdown.violations().stream()
          .filter(violation -> !violation.consequence().isNote())
          .forEach(violation -> rules.add(violation.rule()));
      breakdown.undecided().stream()
          .filter(UndecidedRule::couldCost)
          .forEach(rule -> rules.add(rule.rule()));
    }
  }

  /** Adds the choice of the page's menu that carries out a remedy, if there is one. */
  private static void suggest(ArrayNode choices, Remedy remedy) {
    if (remedy instanceof Remedy.Accept) {
      choices.addObject().put("action", "ACCEPT");
    } else if (remedy instanceof Remedy.SetScore) {
      choices.addObject().put("action", "WOULD_BE");
    } else if (remedy instanceof Remedy.Adjust adjust) {
      choices.addObject().put("action", "ADJUST").put("amount", Amounts.points(adjust.points()));
    } else if (remedy instanceof Remedy.Forgive forgive) {
      choices.addObject().put("action", "FORGIVE").put("value", String.join(",", forgive.rules()));
    }
  }
}
