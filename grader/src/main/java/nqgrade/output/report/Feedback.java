package nqgrade.output.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.finding.Figure;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Printable;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.assessment.Assessment;
import nqgrade.grading.assessment.EarnedPoints;
import nqgrade.grading.assessment.TierResult;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.SubmissionRecord;
import nqgrade.output.report.boards.BoardText;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.GradeStatus;
import nqgrade.results.scoring.ScoreBreakdown;
import org.jspecify.annotations.Nullable;

/** A student's feedback as plain text, with nothing about anyone else. */
public final class Feedback {
  private final Rubric rubric;

  public Feedback(Rubric rubric) {
    this.rubric = rubric;
  }

  /** The whole text, safe to print. */
  public String of(Grade grade) {
    List<List<String>> paragraphs = new ArrayList<>();
    paragraphs.add(List.of(headline(grade)));
    paragraphs.addAll(reasons(grade));
    SubmissionRecord record = grade.record();
    if (grade.breakdown() != null && record != null && record.receipt().commit() != null) {
      paragraphs.add(List.of("Commit: " + record.receipt().commit()));
    }
    return text(paragraphs);
  }

  /** The text without its headline and the commit, safe to print. */
  public String reasonsFor(Grade grade) {
    return text(reasons(grade));
  }

  /**
   * Only what the open tests show, for a platform on which students could probe the hidden ones.
   */
  public String withoutHiddenTests(Grade grade) {
    List<List<String>> paragraphs = new ArrayList<>();
    paragraphs.add(
        List.of(
            rubric.title()
                + ": your score and the results of the hidden tests are shown once grades are"
                + " published."));
    List<Finding> hidden = rubric.assessment().hiddenVerdicts(grade.testResults()).findings();
    List<Finding> open =
        Stream.ofNullable(grade.breakdown())
            .flatMap(breakdown -> breakdown.costlyFindings().stream())
            .filter(finding -> !hidden.contains(finding))
            .toList();
    open.forEach(finding -> paragraphs.add(paragraph(finding)));
    return text(paragraphs);
  }

  private List<List<String>> reasons(Grade grade) {
    List<List<String>> paragraphs = new ArrayList<>();
    paragraphs.add(override(grade.override()));
    if (grade.override().decision().endsBefore(rubric.late())) {
      paragraphs.add(
          List.of(
              "That extension ends before the deadline of the whole class, so the class's deadline"
                  + " counts."));
    }
    if (grade.override().decision().hasIdleFavour()) {
      paragraphs.add(
          List.of(
              "The score that was set is final: an extension or a forgiven rule adds nothing to"
                  + " it."));
    }
    paragraphs.add(AttemptLines.lateDays(grade));
    paragraphs.add(AttemptLines.of(grade));
    ScoreBreakdown breakdown = grade.breakdown();
    SubmissionRecord record = grade.record();
    if (breakdown == null || record == null) {
      paragraphs.add(
          grade.status() == GradeStatus.ERROR
              ? List.of(
                  "Grading failed on our side. That is not your fault, and it will be run again.")
              : List.of());
      paragraphs.addAll(ManualFeedback.comments(grade));
    } else {
      paragraphs.add(ScoreLines.of(grade, breakdown));
      paragraphs.add(
          unpredicted(grade).stream()
              .map(
                  tier ->
                      "The %s points of \"%s\" could not be predicted: they depend on hidden tests, which only grading runs."
                          .formatted(Amounts.points(tier.points()), tier.name()))
              .toList());
      record.receipt().doubts().forEach(doubt -> paragraphs.add(paragraph(doubt)));
      breakdown.costlyFindings().forEach(finding -> paragraphs.add(paragraph(finding)));
      paragraphs.add(tierResults(breakdown.earned(), breakdown.passesScript()));
      paragraphs.add(ManualFeedback.lines(grade, rubric.policy().manual()));
      paragraphs.addAll(ManualFeedback.comments(grade));
      List<Finding> notes = breakdown.freeFindings();
      paragraphs.add(notes.isEmpty() ? List.of() : List.of("Notes, which cost no points:"));
      notes.forEach(note -> paragraphs.add(paragraph(note)));
    }
    return paragraphs;
  }

  private static String text(List<List<String>> paragraphs) {
    return Printable.text(
        paragraphs.stream()
            .filter(lines -> !lines.isEmpty())
            .map(lines -> String.join("\n", lines) + "\n")
            .collect(Collectors.joining("\n")));
  }

  /** Such as "HW1: 7 / 10 (small inputs)". */
  public String headline(Grade grade) {
    if (grade.score() == null) {
      return rubric.title()
          + ": "
          + (grade.status() == GradeStatus.MISSING ? grade.summary() : "not graded yet");
    }
    boolean earned =
        !grade.tier().isEmpty()
            && !grade.attempts().averaged()
            && grade.points().wouldScore() == null
            && grade.override().decision().score() == null;
    return rubric.title()
        + (mayRise(grade) ? ": at least " : ": ")
        + grade.scoreText()
        + " / "
        + Amounts.points(grade.points().maxScore())
        + rubric.shortenedLimit().map(words -> " under " + words).orElse("")
        + (earned ? "   (" + grade.tier() + ")" : "");
  }

  /**
   * The tiers or parts that a student's check could not decide. None counts if the script fails.
   */
  public static List<TierResult> unpredicted(Grade grade) {
    ScoreBreakdown breakdown = grade.breakdown();
    return breakdown == null || !breakdown.passesScript()
        ? List.of()
        : breakdown.earned().unpredicted();
  }

  /** Whether hidden tests that were not run, or marks not yet given, may add to the score. */
  public static boolean mayRise(Grade grade) {
    return !unpredicted(grade).isEmpty() || grade.awaitsMarks();
  }

  /** A finding as lines of plain text that are safe to print. */
  public static List<String> lines(Finding finding) {
    List<String> lines = new ArrayList<>(List.of(finding.message()));
    finding.evidence().forEach(line -> lines.add(line.isEmpty() ? "" : "  " + line));
    for (Figure figure : finding.figures()) {
      lines.add("");
      BoardText.lines(figure).forEach(line -> lines.add("  " + line));
    }
    if (!finding.figures().isEmpty() && !finding.advice().isEmpty()) {
      lines.add("");
    }
    lines.addAll(finding.advice());
    return lines.stream().map(Printable::text).toList();
  }

  /** One finding, with the command that shows it. */
  public List<String> paragraph(Finding finding) {
    List<String> lines = new ArrayList<>(lines(finding));
    tryIt(finding).ifPresent(command -> lines.add("Try it: " + command));
    return lines;
  }

  /** A shell command that builds the program and runs it on a finding's input. */
  public Optional<String> tryIt(Finding finding) {
    return rubric
        .assessment()
        .runCommand()
        .flatMap(run -> tryIt(finding, rubric.work().build().command(), run));
  }

  public static Optional<String> tryIt(
      Finding finding, @Nullable ShellCommand build, ShellCommand run) {
    List<String> lines = finding.input();
    String all = String.join(" ", lines) + String.join(" ", finding.arguments());
    if ((lines.isEmpty() && finding.arguments().isEmpty()) || !Printable.text(all).equals(all)) {
      return Optional.empty();
    }
    // A program with these usual names built in would work with them, and hide its fault.
    boolean namesMatter =
        finding.code() == FindingCode.OUTPUT_MISSING
            || String.join("\n", lines(finding)).matches("(?s).*\\b(in|out)\\.txt.*");
    String input = namesMatter ? "my-puzzles.txt" : "in.txt";
    String output = namesMatter ? "my-answers.txt" : "out.txt";
    boolean plain = lines.stream().allMatch(line -> line.matches("\\w[\\w .,:+-]*"));
    String words =
        lines.stream()
            .map(line -> plain ? "\"" + line + "\"" : ShellCommand.quoted(line))
            .collect(Collectors.joining(" "));
    String write =
        lines.isEmpty()
            ? "true"
            : (plain && lines.size() == 1 ? "echo " : "printf '%s\\n' ") + words;
    return Optional.of(
        (build == null ? "" : build.rebuilding() + " && ")
            + (write + " > " + input + " && ")
            + run.on(input, output, finding.arguments()).line()
            + (run.writesFile() ? " && cat " + output : ""));
  }

  /** What the instructor decided, and why. */
  public static List<String> override(GradeOverride override) {
    return !override.decision().decidesSomething()
        ? List.of()
        : List.of(
            "From your instructor: " + override.decision().words() + ".",
            "Reason: " + override.decision().reason());
  }

  /** {@code counts} is false for work that earns nothing, whatever it passed. */
  private List<String> tierResults(EarnedPoints earned, boolean counts) {
    if (earned.noneTried()) {
      return List.of();
    }
    List<TierResult> tiers = earned.tierResults();
    Assessment assessment = rubric.assessment();
    if (tiers.size() > 1
        && tiers.stream()
            .allMatch(
                tier ->
                    tier.earned().signum() == 0
                        && !tier.passed()
                        && tier.state() != TierResult.State.WITHHELD)
        && tiers.stream().map(TierResult::words).distinct().count() == 1) {
      // Where the checking script failed, its finding has given that one reason already.
      return !counts
          ? List.of()
          : List.of(
              "No "
                  + assessment.groupNoun().toLowerCase(Locale.ROOT)
                  + " is passed: "
                  + tiers.get(0).words()
                  + ".");
    }
    TextTable table = new TextTable(Set.of(0));
    for (int i = 0; i < tiers.size(); i++) {
      TierResult tier = tiers.get(i);
      boolean repeats = i > 0 && !tier.passed() && tier.words().equals(tiers.get(i - 1).words());
      table.add(
          "  " + Amounts.points(tier.points()),
          tier.name(),
          repeats ? "as in the line above" : tier.words());
    }
    String rule =
        assessment.isSum() ? "s (those passed are added up):" : "s (the best one passed counts):";
    String heading =
        assessment.groupNoun()
            + (counts ? rule : "s, which count only once your work passes the checking script:");
    return Stream.concat(Stream.of(heading), table.lines().stream()).toList();
  }
}
