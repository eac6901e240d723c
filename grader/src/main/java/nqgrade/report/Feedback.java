package nqgrade.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.finding.Finding;
import nqgrade.record.SubmissionRecord;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.RunPlan;
import nqgrade.rubric.ShellCommand;
import nqgrade.scoring.Decision;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Marking;
import nqgrade.scoring.Standing;
import nqgrade.scoring.Status;
import nqgrade.text.Amounts;
import nqgrade.text.Printable;
import nqgrade.text.Words;

/** A student's feedback as plain text, with nothing about anyone else. */
public final class Feedback {
  /** How the line that names the graded commit begins. */
  public static final String COMMIT = "Commit: ";

  private final Rubric rubric;

  public Feedback(Rubric rubric) {
    this.rubric = rubric;
  }

  /** The whole text, safe to print. */
  public String of(Grade grade) {
    List<List<String>> paragraphs = new ArrayList<>();
    paragraphs.add(List.of(headline(grade)));
    paragraphs.add(decision(grade.decision()));
    Marking marking = grade.marking();
    SubmissionRecord record = grade.record();
    if (marking == null || record == null) {
      paragraphs.add(
          grade.status() == Status.ERROR
              ? List.of(
                  "Grading failed on our side. That is not your fault, and it will be run again.")
              : List.of());
    } else {
      paragraphs.add(costs(grade, marking));
      record.receipt().doubts().forEach(doubt -> paragraphs.add(paragraph(doubt)));
      marking.costlyFindings().forEach(finding -> paragraphs.add(paragraph(finding)));
      paragraphs.add(standings(marking.attainment().standings()));
      List<Finding> notes = marking.freeFindings();
      paragraphs.add(notes.isEmpty() ? List.of() : List.of("Notes, which cost no points:"));
      notes.forEach(note -> paragraphs.add(paragraph(note)));
      paragraphs.add(
          record.receipt().commit() == null
              ? List.of()
              : List.of(COMMIT + record.receipt().commit()));
    }
    return Printable.text(
        paragraphs.stream()
            .filter(lines -> !lines.isEmpty())
            .map(lines -> String.join("\n", lines) + "\n")
            .collect(Collectors.joining("\n")));
  }

  /** Such as "HW1: 7 / 10 (boards up to 4 x 4)". */
  public String headline(Grade grade) {
    if (grade.score() == null) {
      return rubric.title()
          + ": "
          + (grade.status() == Status.MISSING ? "nothing handed in" : "not graded yet");
    }
    boolean earned =
        !grade.tier().isEmpty() && grade.wouldScore() == null && grade.decision().score() == null;
    return rubric.title()
        + ": "
        + grade.scoreText()
        + " / "
        + Amounts.points(grade.maxScore())
        + rubric.shortenedLimit().map(words -> " under " + words).orElse("")
        + (earned ? "   (" + grade.tier() + ")" : "");
  }

  /** One finding, with the command that shows it. */
  public List<String> paragraph(Finding finding) {
    List<String> lines = new ArrayList<>(finding.lines());
    tryIt(finding).ifPresent(command -> lines.add("Try it: " + command));
    return lines;
  }

  /** A shell command that builds the program and runs it on a finding's input. */
  public Optional<String> tryIt(Finding finding) {
    return rubric.assessment() instanceof RunPlan plan
        ? tryIt(finding, rubric.build().command(), plan.command())
        : Optional.empty();
  }

  public static Optional<String> tryIt(Finding finding, ShellCommand build, ShellCommand run) {
    if (finding.input().isEmpty()) {
      return Optional.empty();
    }
    String lines =
        finding.input().stream().map(line -> "\"" + line + "\"").collect(Collectors.joining(" "));
    // A program with these usual names built in would work with them, and hide its fault.
    boolean namesMatter =
        finding.code().equals("output-missing")
            || String.join("\n", finding.lines()).matches("(?s).*\\b(in|out)\\.txt.*");
    String input = namesMatter ? "my-puzzles.txt" : "in.txt";
    String output = namesMatter ? "my-answers.txt" : "out.txt";
    return Optional.of(
        build.rebuilding()
            + " && "
            + (finding.input().size() == 1 ? "echo " : "printf '%s\\n' ")
            + lines
            + " > "
            + input
            + " && "
            + run.on(input, output).line()
            + " && cat "
            + output);
  }

  /** What the instructor decided, and why. */
  public static List<String> decision(Decision decision) {
    return decision.words().isEmpty()
        ? List.of()
        : List.of(
            "From your instructor: " + decision.words() + ".", "Reason: " + decision.reason());
  }

  /** How the points that the answers earned became the score. */
  public static List<String> costs(Grade grade, Marking marking) {
    if (grade.decision().score() != null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    if (grade.wouldScore() != null) {
      List<String> causes =
          new ArrayList<>(
              marking.buildFailure().isEmpty() ? List.of() : List.of("the build fails"));
      marking.zeroingRules().forEach(rule -> causes.add("it breaks the rule `" + rule + "`"));
      lines.add(
          "Your work earns nothing because "
              + Words.and(causes)
              + ". But for that, it would score "
              + grade.wouldScoreText()
              + ".");
    }
    marking.breaches().stream()
        .filter(breach -> breach.consequence().deduction().signum() > 0)
        .forEach(
            breach ->
                lines.add(
                    "-"
                        + Amounts.points(breach.consequence().deduction())
                        + " for the rule `"
                        + breach.rule()
                        + "`."));
    if (marking.lateness().cost().signum() > 0) {
      lines.add("-" + Amounts.points(marking.lateness().cost()) + " for handing in late.");
    }
    return lines;
  }

  private List<String> standings(List<Standing> standings) {
    if (standings.stream().allMatch(standing -> standing.state() == Standing.State.UNTRIED)) {
      return List.of();
    }
    Table table = new Table(Set.of(0));
    standings.forEach(
        standing ->
            table.add("  " + Amounts.points(standing.points()), standing.name(), standing.words()));
    String heading =
        rubric.assessment() instanceof RunPlan
            ? "Tiers (the best one passed counts):"
            : "Parts (those passed are added up):";
    return Stream.concat(Stream.of(heading), table.lines().stream()).toList();
  }
}
