package nqgrade.grading.rubric;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.Assessment;
import nqgrade.grading.assessment.ReferenceOutputs;
import nqgrade.grading.program.BuildStep;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.intake.WorkLayout;
import nqgrade.model.BuildResult;
import nqgrade.model.SubmissionResult;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Sandbox;

/**
 * Everything that decides how an assignment is graded. docs/reference/rubric.md describes the file.
 */
public record Rubric(
    String title, Source source, Work work, Limits limits, Assessment assessment, Policy policy) {

  /**
   * Where the rubric was read from.
   *
   * @param yaml the file as it was parsed
   * @param material the course's files that it names
   * @param writtenTimeLimit the time limit in the file, which a flag may have replaced
   */
  public record Source(
      Path file, YamlValue yaml, CourseMaterial material, Duration writtenTimeLimit) {}

  /**
   * What students hand in, and how it is built.
   *
   * @param javaRelease the Java release that grading uses
   * @param similarityIgnored files and folders whose code everyone may share
   */
  public record Work(
      WorkLayout layout, int javaRelease, BuildStep build, List<Path> similarityIgnored) {}

  /**
   * What turns the assessment's points into a grade.
   *
   * @param forgiven the rules that were turned into notes after the file was read
   * @param manual the parts that a person marks, which add to what the assessment gives
   * @param fullScore what a grade is out of; more may be earned, as extra credit
   */
  public record Policy(
      List<Rule> rules,
      List<String> forgiven,
      LatePolicy late,
      AttemptPolicy attempts,
      List<ManualPart> manual,
      BigDecimal fullScore) {}

  public CourseMaterial material() {
    return source.material();
  }

  public LatePolicy late() {
    return policy.late();
  }

  /** The most that can be earned, by tests and by marks. */
  public BigDecimal mostPoints() {
    return assessment.maxScore().add(ManualPart.total(policy.manual()));
  }

  /** The consequence of breaking a rule; one that the rubric leaves out is a note. */
  public Consequence consequence(String rule) {
    return policy.rules().stream()
        .filter(each -> each.name().equals(rule))
        .map(Rule::consequence)
        .findFirst()
        .orElse(Consequence.NOTE);
  }

  /** Whether breaking a rule costs everything. */
  public boolean zeroes(String rule) {
    return consequence(rule).zero();
  }

  /** Whether a submission has had every run that this rubric needs. */
  public boolean canScore(SubmissionResult result) {
    return result.conditions().inputsDigest().equals(assessment.inputsDigest())
        && (result.build().result() == BuildResult.Status.FAILED
            || !assessment.needsMoreRuns(result.testResults(), this::zeroes));
  }

  public List<String> ruleNames() {
    return policy.rules().stream().map(Rule::name).toList();
  }

  /** Builds work with this rubric's command, under its limits. */
  public SubmissionBuilder builder() {
    return new SubmissionBuilder(work.build(), limits);
  }

  /**
   * Runs the reference, and returns for each expected output a scratch file with its new content.
   */
  public Map<Path, Path> expectedOutputs(Sandbox sandbox, ScratchFolder scratch)
      throws IOException, ReferenceOutputs.Failure {
    return assessment
        .expectedOutputs(material(), builder(), sandbox, scratch)
        .orElseThrow(
            () ->
                new InputException(
                    source.file()
                        + " grades by `checks`, so it has no expected outputs to regenerate"));
  }

  /** The rules that are decided without running anything. */
  public List<Rule.OnWork> rulesOnWork() {
    return policy.rules().stream()
        .filter(Rule.OnWork.class::isInstance)
        .map(Rule.OnWork.class::cast)
        .toList();
  }

  public List<Rule.OnCommand> rulesOnCommands() {
    return policy.rules().stream()
        .filter(Rule.OnCommand.class::isInstance)
        .map(Rule.OnCommand.class::cast)
        .toList();
  }

  /** The command that starts the program, or empty under JUnit checks. */
  public String runCommandLine() {
    return assessment.runCommand().map(ShellCommand::line).orElse("");
  }

  /** The names that {@link #forgiving} takes. */
  public List<String> forgivable() {
    return Stream.concat(ruleNames().stream(), Stream.of(Rule.LETTER_CASE)).distinct().toList();
  }

  public boolean forgivesLetterCase() {
    return policy.forgiven().contains(Rule.LETTER_CASE);
  }

  /** This rubric with some rules turned into notes. */
  public Rubric forgiving(Collection<String> names) {
    for (String name : names) {
      if (!forgivable().contains(name)) {
        throw new InputException(Words.unknown("rule", name, forgivable()));
      }
    }
    List<Rule> milder =
        policy.rules().stream()
            .map(rule -> names.contains(rule.name()) ? rule.asNote() : rule)
            .toList();
    return with(milder, withForgiven(names), late());
  }

  /** The flag that forgives these rules and goes on forgiving those that already are. */
  public String forgivingFlag(Collection<String> names) {
    return "--forgive " + String.join(",", withForgiven(names));
  }

  private List<String> withForgiven(Collection<String> names) {
    return Stream.concat(policy.forgiven().stream(), names.stream()).distinct().toList();
  }

  public Rubric withTimeLimit(Duration limit) {
    return new Rubric(title, source, work, limits, assessment.withTimeLimit(limit), policy);
  }

  /**
   * Words for a time limit below the file's own, such as "a time limit of 3 s instead of 3 min".
   */
  public Optional<String> shortenedLimit() {
    return assessment.timeLimit().compareTo(source.writtenTimeLimit()) >= 0
        ? Optional.empty()
        : Optional.of(
            "a time limit of "
                + Amounts.duration(assessment.timeLimit())
                + " instead of "
                + Amounts.duration(source.writtenTimeLimit()));
  }

  public Rubric withLimits(Limits other) {
    return new Rubric(title, source, work, other, assessment, policy);
  }

  public Rubric withDeadline(OffsetDateTime deadline) {
    return withLate(late().withDeadline(deadline));
  }

  public Rubric withLate(LatePolicy other) {
    return with(policy.rules(), policy.forgiven(), other);
  }

  private Rubric with(List<Rule> rules, List<String> forgiven, LatePolicy late) {
    return new Rubric(
        title,
        source,
        work,
        limits,
        assessment,
        new Policy(rules, forgiven, late, policy.attempts(), policy.manual(), policy.fullScore()));
  }
}
