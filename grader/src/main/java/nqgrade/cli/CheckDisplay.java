package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import nqgrade.base.ParallelJobs;
import nqgrade.base.files.Trees;
import nqgrade.base.finding.Finding;
import nqgrade.base.source.Language;
import nqgrade.base.text.Words;
import nqgrade.cli.Terminal.Style;
import nqgrade.grading.engine.GradingListener;
import nqgrade.grading.engine.LineSearch;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.grading.rules.RequiredFilesRule;
import nqgrade.intake.Intake;
import nqgrade.intake.git.HandInCheck;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.output.kit.AssignmentGuide;
import nqgrade.output.report.Feedback;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.Review;
import nqgrade.results.scoring.RuleViolation;
import nqgrade.results.scoring.ScoreBreakdown;
import nqgrade.results.scoring.Scorer;

/** Follows the grading of a student's own folder, and prints what {@code check} has to say. */
final class CheckDisplay implements GradingListener, AutoCloseable {
  private static final List<String> EXAMPLE_RULES = List.of(Rule.EXAMPLE, Rule.FORMAT);

  private final Terminal terminal;
  private final Rubric rubric;
  private final Feedback feedback;

  private final Path directory;
  private final Options options;
  private final SlowRunNotice notice;
  private Optional<Ticker> ticker = Optional.empty();
  private Future<Optional<HandInCheck>> handIn =
      CompletableFuture.completedFuture(Optional.empty());

  /** The flags {@code --quick} and {@code --explain}. */
  record Options(boolean quick, boolean explain) {}

  CheckDisplay(Terminal terminal, Rubric rubric, Path directory, Options options) {
    this.terminal = terminal;
    this.rubric = rubric;
    this.directory = directory;
    this.options = options;
    feedback = new Feedback(rubric);
    notice = new SlowRunNotice(terminal, rubric.assessment().timeLimit());
  }

  /** Asks git about the sources, and the files that the build or a rule wants by name. */
  @Override
  public void fetched(SubmissionRecord record, Path copy) throws IOException {
    Set<String> named = new HashSet<>(rubric.work().layout().landmarks());
    for (Rule.OnWork rule : rubric.rulesOnWork()) {
      if (rule.test() instanceof RequiredFilesRule required) {
        required.names().forEach(named::addAll);
      }
    }
    List<String> needed =
        Trees.files(copy).stream()
            .filter(
                name ->
                    named.contains(name)
                        || Language.isSource(name)
                        || name.matches("(?is)manifest(\\.txt)?|.*\\.mf"))
            .toList();
    handIn =
        ParallelJobs.inBackground(
            () -> HandInCheck.of(Intake.workFolder(directory, rubric.work().layout()), needed));
  }

  @Override
  public boolean wantsFaultyLine() {
    return options.explain();
  }

  @Override
  public boolean holdsToRelease() {
    return true;
  }

  @Override
  public void built(Supplier<Duration> runningFor) {
    ticker = Optional.of(new Ticker(() -> notice.update(runningFor.get())));
  }

  @Override
  public void starting(String run, Supplier<SubmissionRecord> soFar) {
    notice.starting(run);
  }

  @Override
  public boolean scriptEnded(SubmissionRecord soFar) {
    notice.clear();
    script(new Scorer(rubric).breakdownSoFar(soFar));
    return !options.quick();
  }

  @Override
  public void close() {
    ticker.ifPresent(Ticker::close);
    notice.clear();
  }

  /** Prints all that follows the script. */
  void conclude(Grade grade, CheckOutcome outcome) throws IOException {
    SubmissionRecord record = Objects.requireNonNull(grade.record());
    ScoreBreakdown breakdown = new Scorer(rubric).breakdownSoFar(record);
    if (record.result() == null) {
      verdict(breakdown);
    }
    if (!options.quick()) {
      prediction(grade);
    } else if (!breakdown.passesScript()) {
      breakdown.costlyFindings().forEach(this::paragraph);
    }
    pointToTestFiles(breakdown);
    SubmissionResult result = record.result();
    if (!options.explain() && result != null && LineSearch.isWorthMaking(result)) {
      terminal.print("");
      terminal.print(
          "To have nqgrade look for the faulty line, check again with --explain. It takes up to 30"
              + " s.");
    }
    Optional<HandInCheck> repository = ParallelJobs.resultOf(handIn);
    repository.ifPresent(this::handIn);
    CheckConclusion conclusion =
        CheckConclusion.of(
            outcome,
            grade,
            rubric,
            repository.filter(found -> !found.findings().isEmpty()).isPresent());
    terminal.print("");
    terminal.print(conclusion.style(), conclusion.standing(), "");
    terminal.print("Next: " + conclusion.next());
  }

  /**
   * Findings name the course's test files shortly, and a kit keeps those in the checker's folder.
   */
  private void pointToTestFiles(ScoreBreakdown breakdown) {
    Path here = directory.toAbsolutePath().normalize();
    List<String> folders =
        AssignmentGuide.testFolders(rubric).stream()
            .map(use -> use.path().toAbsolutePath().normalize())
            .filter(path -> path.startsWith(here) && Files.isDirectory(path))
            .map(path -> here.relativize(path) + "/")
            .distinct()
            .toList();
    if (!folders.isEmpty()
        && !options.quick()
        && !breakdown.earned().explanation().findings().isEmpty()) {
      terminal.print("");
      terminal.print("The course's tests are in " + Words.and(folders) + ".");
    }
  }

  /** A line for each step of the checking script, and its verdict. */
  private void script(ScoreBreakdown breakdown) {
    List<String> broken = breakdown.zeroingRules();
    boolean built = breakdown.buildFailure().isEmpty();
    if (rubric.ruleNames().contains(Rule.FILES)) {
      step("file names", List.of(Rule.FILES), breakdown, true);
    }
    if (rubric.work().build().command() != null) {
      terminal.print(built ? Style.GOOD : Style.BAD, built ? "ok  " : "FAIL", "  build");
    }
    if (rubric.assessment().example().isPresent()) {
      step("example", EXAMPLE_RULES, breakdown, built);
    }
    for (Rule rule : rubric.policy().rules()) {
      if (rule.consequence().zero()
          && !rule.name().equals(Rule.FILES)
          && (rule instanceof Rule.OnCommand || !EXAMPLE_RULES.contains(rule.name()))) {
        step(
            rule.name().replace('-', ' '),
            List.of(rule.name()),
            breakdown,
            built || broken.contains(rule.name()));
      }
    }
    verdict(breakdown);
  }

  private void verdict(ScoreBreakdown breakdown) {
    if (breakdown.passesScript()) {
      terminal.print(Style.GOOD, "PASS", "");
    } else {
      terminal.print(Style.BAD, "FAIL", ": handed in like this, your work would earn no points.");
    }
  }

  private void prediction(Grade grade) {

    terminal.print("");
    terminal.print("Predicted score:");
    terminal.print(Style.BOLD, feedback.headline(grade), "");
    String reasons = feedback.reasonsFor(grade);
    if (!reasons.isEmpty()) {
      terminal.print("\n" + reasons.stripTrailing());
    }
    if (rubric.shortenedLimit().isPresent()
        && grade.reviews().stream().anyMatch(review -> review.kind().equals(Review.TIME))) {
      terminal.print("");
      terminal.print(
          "Grading allows more time than --time-limit did here, so your real score may be higher if"
              + " your program is only slow.");
    }
  }

  private void handIn(HandInCheck repository) {
    terminal.print("");
    for (Finding finding : repository.findings()) {
      terminal.print(Style.CAUTION, "Warning: ", String.join("\n", Feedback.lines(finding)));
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

  private void step(String name, List<String> rules, ScoreBreakdown breakdown, boolean tried) {
    List<RuleViolation> violations =
        breakdown.violations().stream()
            .filter(violation -> rules.contains(violation.rule()))
            .toList();
    if (!tried) {
      terminal.print("--    " + name + " (needs the build)");
    } else if (violations.isEmpty()) {
      terminal.print(Style.GOOD, "ok  ", "  " + name);
    } else {
      boolean fatal = violations.stream().anyMatch(violation -> violation.consequence().zero());
      terminal.print(fatal ? Style.BAD : Style.CAUTION, fatal ? "FAIL" : "note", "  " + name);
    }
  }
}
