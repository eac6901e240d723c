package nqgrade.cli;

import java.util.List;
import nqgrade.cli.Terminal.Style;
import nqgrade.finding.Finding;
import nqgrade.intake.HandInCheck;
import nqgrade.report.Feedback;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import nqgrade.rubric.RunPlan;
import nqgrade.scoring.Breach;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Marking;
import nqgrade.scoring.Review;
import nqgrade.text.Amounts;

/** What {@code check} prints. */
final class CheckDisplay {
  private static final List<String> EXAMPLE_RULES = List.of(Rule.EXAMPLE, Rule.FORMAT);

  private final Terminal terminal;
  private final Rubric rubric;
  private final Feedback feedback;

  CheckDisplay(Terminal terminal, Rubric rubric) {
    this.terminal = terminal;
    this.rubric = rubric;
    this.feedback = new Feedback(rubric);
  }

  Patience patience() {
    return new Patience(terminal, rubric.assessment().timeLimit());
  }

  /** A line for each step of the checking script, and its verdict. */
  void script(Marking marking) {
    List<String> broken = marking.zeroingRules();
    boolean built = marking.buildFailure().isEmpty();
    if (rubric.ruleNames().contains(Rule.FILES)) {
      step("file names", List.of(Rule.FILES), marking, true);
    }
    terminal.print(built ? Style.GOOD : Style.BAD, built ? "ok  " : "FAIL", "  build");
    if (rubric.assessment() instanceof RunPlan) {
      step("example", EXAMPLE_RULES, marking, built);
    }
    for (Rule rule : rubric.rules()) {
      if (rule.consequence().zero()
          && !rule.name().equals(Rule.FILES)
          && !EXAMPLE_RULES.contains(rule.name())) {
        step(
            rule.name().replace('-', ' '),
            List.of(rule.name()),
            marking,
            built || broken.contains(rule.name()));
      }
    }
    if (marking.passesScript()) {
      terminal.print(Style.GOOD, "PASS", "");
    } else {
      terminal.print(Style.BAD, "FAIL", ": handed in like this, your work would earn no points.");
    }
  }

  /** Why the script failed, for a check that goes no further. */
  void reasons(Marking marking) {
    marking.costlyFindings().forEach(this::paragraph);
  }

  void prediction(Grade grade) {
    List<String> lines = feedback.of(grade).lines().toList();
    terminal.print("");
    terminal.print("Predicted score:");
    terminal.print(Style.BOLD, lines.get(0), "");
    lines.stream()
        .skip(1)
        .filter(line -> !line.startsWith(Feedback.COMMIT))
        .reduce((text, line) -> text + "\n" + line)
        .ifPresent(text -> terminal.print(text.stripTrailing()));
    if (rubric.shortenedLimit().isPresent()
        && grade.reviews().stream().anyMatch(review -> review.kind().equals(Review.TIME))) {
      terminal.print("");
      terminal.print(
          "Grading allows more time than --time-limit did here, so your real score may be higher.");
    }
  }

  /** The last line for work that is known to score 0, which a PASS further up may seem to deny. */
  void warnOfZero(Grade grade) {
    Marking marking = grade.marking();
    if (grade.score() != null && grade.score().signum() == 0 && marking != null) {
      terminal.print("");
      terminal.print(
          Style.BAD,
          "This work earns nothing yet",
          ": "
              + (marking.passesScript() ? "it passes the checking script, but " : "it ")
              + "would score 0 / "
              + Amounts.points(grade.maxScore())
              + ".");
    }
  }

  void handIn(HandInCheck repository) {
    terminal.print("");
    for (Finding finding : repository.findings()) {
      terminal.print(Style.CAUTION, "Warning: ", String.join("\n", finding.lines()));
    }
    repository
        .commit()
        .ifPresent(
            commit ->
                terminal.print(
                    repository.findings().isEmpty()
                        ? "Commit to hand in: " + commit
                        : "Your last commit is "
                            + commit
                            + ". Mend the above, then check again for the one to hand in."));
  }

  private void paragraph(Finding finding) {
    terminal.print("");
    feedback.paragraph(finding).forEach(terminal::print);
  }

  private void step(String name, List<String> rules, Marking marking, boolean tried) {
    List<Breach> breaches =
        marking.breaches().stream().filter(breach -> rules.contains(breach.rule())).toList();
    if (!tried) {
      terminal.print("--    " + name + " (needs the build)");
    } else if (breaches.isEmpty()) {
      terminal.print(Style.GOOD, "ok  ", "  " + name);
    } else {
      boolean fatal = breaches.stream().anyMatch(breach -> breach.consequence().zero());
      terminal.print(fatal ? Style.BAD : Style.CAUTION, fatal ? "FAIL" : "note", "  " + name);
    }
  }
}
