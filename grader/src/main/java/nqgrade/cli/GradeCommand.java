package nqgrade.cli;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.InputException;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.LatePolicy;
import nqgrade.grading.rubric.Rubric;
import nqgrade.intake.Intake;
import nqgrade.output.report.InterimReport;
import nqgrade.output.report.Reports;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.course.ClassGrading;
import nqgrade.results.course.GradingSettings;
import nqgrade.results.course.UnwrittenGrades;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.GradeStatus;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.host.Jdk;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqgrade grade}: grades a class into a results folder. */
@Command(
    name = "grade",
    description = "Grade a class, and write grades.csv, feedback and a report.",
    footer = {
      "",
      "A regrade keeps the submissions and the policy flags given before; the value",
      "`none` takes a flag back.",
      "",
      "Example:",
      "  nqgrade grade submissions.zip --roster roster.csv --forgive format"
    })
final class GradeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "SUBMISSIONS",
      arity = "0..1",
      description =
          "A folder of submissions, or a platform's download. Default: the one graded last time.")
  private @Nullable Path named;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the results go. Default: results.")
  private Path out = ResultsParameter.USUAL;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Submissions at one time. Default: one for each core.")
  private int jobs = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--forgive",
      paramLabel = "RULE",
      split = ",",
      completionCandidates = OptionValues.Rules.class,
      description =
          "Let these rules cost nothing. file-name-case forgives wrong capitals in file names.")
  private List<String> forgive = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "ID",
      split = ",",
      description = "Grade these, and keep the other grades.")
  private List<String> only = new ArrayList<>();

  @Option(names = "--fresh", description = "Reuse no record. Settings and overrides stay.")
  private boolean fresh;

  @Option(
      names = "--explain",
      description = "Also look for the line of Java behind each failure. Up to 30 s a student.")
  private boolean explain;

  @Option(
      names = "--roster",
      paramLabel = "CSV",
      description = "The class list, for names and for who is missing.")
  private @Nullable String roster;

  @Option(
      names = "--deadline",
      paramLabel = "TIME",
      description = "Such as \"2027-01-15 23:59\"; in the course's time zone unless it names one.")
  private @Nullable String deadline;

  @Option(
      names = "--commits",
      paramLabel = "CSV",
      description = "For git clones: id, commit and, if known, submitted_at.")
  private @Nullable String commits;

  @Option(
      names = "--times",
      paramLabel = "CSV",
      description = "When students handed in: id and time.")
  private @Nullable String times;

  @Option(
      names = "--earlier",
      paramLabel = "FOLDER",
      description = "Also look for copies of these solutions, such as a past term's.")
  private @Nullable String earlier;

  @Mixin private RubricOptions rubricOptions = new RubricOptions();
  @Mixin private SandboxOptions sandboxOptions = new SandboxOptions();

  private final Terminal terminal;

  GradeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (jobs < 1) {
      throw new InputException("--jobs must be at least 1");
    }
    sandboxOptions.named();
    ResultsFolder results = ResultsFolder.at(out);
    GradingSettings settings = new GradingSettings(results, given(), RubricOptions.reader());
    settings.warnings().forEach(terminal::warn);
    settings.remarks().forEach(terminal::tell);
    Path submissions = submissions(settings);
    if (settings.isRubricDefaulted()) {
      RubricOptions.warnOfUnusedRubric(terminal, submissions.toAbsolutePath().resolveSibling(""));
    }
    Rubric rubric = settings.rubric();
    checkJava(rubric);
    Optional<Roster> students = settings.roster();
    try (ScratchFolder scratch = ScratchFolder.create()) {
      CopySearch copies = new CopySearch(settings, List.of(out, submissions), scratch, terminal);
      Intake intake =
          Intake.open(
              submissions,
              rubric.work().layout(),
              settings.classDetails(),
              copies.withEarlier(out),
              scratch.newFolder());
      intake.warnings().forEach(terminal::warn);
      if (intake.submissions().isEmpty() && students.isEmpty() && !Files.exists(results.grades())) {
        terminal.print("There is nothing to grade in " + submissions + ", so nothing was written.");
        return ExitCode.DONE;
      }
      Closeable claim = results.claim();
      try (claim;
          Sandbox sandbox =
              sandboxOptions.open(rubric, copies.withEarlier(out, submissions), scratch)) {
        ClassGrading grading =
            new ClassGrading(
                settings,
                intake.submissions(),
                results,
                new ClassGrading.Scope(only, fresh, jobs, explain));
        announce(rubric, intake, sandbox);
        settings.save();
        return grade(grading, sandbox, scratch, results, copies);
      }
    }
  }

  private Path submissions(GradingSettings settings) throws IOException {
    Path submissions =
        Optional.ofNullable(named)
            .or(() -> settings.get(GradingSettings.SUBMISSIONS, Path::of))
            .orElseThrow(
                () ->
                    new InputException(
                        "name the SUBMISSIONS to grade, as in `nqgrade grade submissions.zip`; only"
                            + " a regrade can leave them out, and "
                            + out
                            + " holds no earlier grading"));
    if (named == null) {
      terminal.tell("The submissions are those of the last grading: " + submissions);
    }
    if (Files.isDirectory(submissions.resolve("_base"))
        && Trees.children(submissions).stream()
            .anyMatch(each -> Files.exists(each.resolve("expected.yaml")))) {
      throw new InputException(
          ("the folders in %s hold only what each example submission changes in _base. `make grade`"
                  + " grades the example class, and `scripts/assemble-class %s FOLDER` writes these"
                  + " submissions whole")
              .formatted(submissions, ShellCommand.quoted(submissions.toString())));
    }
    return submissions;
  }

  private int grade(
      ClassGrading grading,
      Sandbox sandbox,
      ScratchFolder scratch,
      ResultsFolder results,
      CopySearch copies)
      throws IOException {
    ClassSummary summary = new ClassSummary(terminal, results);
    UnwrittenGrades unwritten;
    InterimReport interim = new InterimReport(grading, results, InstantSource.system());
    try (ProgressDisplay progress =
        new ProgressDisplay(terminal, grading.size(), InstantSource.system())) {
      Ticker ticker =
          new Ticker(
              () -> {
                progress.refresh();
                interim.refresh();
              });
      try (ticker) {
        unwritten = grading.run(sandbox, scratch, progress);
      }
    }
    ClassGrades graded = unwritten.graded();
    copies.run(graded, results, jobs);
    unwritten.write(Reports::write);
    summary.print(graded);
    return graded.with(GradeStatus.ERROR).isEmpty() ? ExitCode.DONE : ExitCode.OUR_FAULT;
  }

  private void announce(Rubric rubric, Intake intake, Sandbox sandbox) {
    terminal.tell(
        "Grading "
            + rubric.title()
            + ": "
            + Words.count(intake.submissions().size(), "submission")
            + " in "
            + intake.description()
            + ".");
    terminal.tell("Isolation " + sandbox.description());
    LatePolicy late = rubric.late();
    if (late.deadline() != null) {
      terminal.tell(
          "Deadline: "
              + Timestamps.format(late.deadline().toOffsetDateTime())
              + (late.penalty().signum() == 0
                  ? "; the rubric sets no late penalty, so lateness is only noted."
                  : ""));
      terminal.tell(
          "Times that name no zone are read in "
              + late.zone()
              + ", the `time-zone` in settings.yaml.");
    } else if (late.penalty().signum() > 0) {
      terminal.warn(
          new Warning(
              "the rubric sets a late penalty, but there is no deadline; give --deadline."));
    }
  }

  private void checkJava(Rubric rubric) throws IOException {
    int here = Jdk.current().feature();
    String difference =
        "the rubric tells students that grading uses Java "
            + rubric.work().javaRelease()
            + ", but this is Java "
            + here;
    if (here < rubric.work().javaRelease()) {
      throw new IOException(
          difference + ", on which their code may not build; point JAVA_HOME at a newer JDK");
    }
    if (here > rubric.work().javaRelease()) {
      terminal.warn(new Warning(difference + "; code that their check refuses may pass here."));
    }
  }

  private Map<String, String> given() {
    Map<String, String> given = rubricOptions.given();
    if (named != null) {
      given.put(GradingSettings.SUBMISSIONS, GradingSettings.absolute(named.toString()));
    }
    if (!forgive.isEmpty()) {
      given.put(GradingSettings.FORGIVE, String.join(",", forgive));
    }
    if (deadline != null) {
      given.put(GradingSettings.DEADLINE, deadline);
    }
    givePath(given, GradingSettings.ROSTER, roster);
    givePath(given, GradingSettings.COMMITS, commits);
    givePath(given, GradingSettings.TIMES, times);
    givePath(given, GradingSettings.EARLIER, earlier);
    return given;
  }

  /** Notes a path in a form that means the same from any folder. */
  private static void givePath(Map<String, String> given, String flag, @Nullable String path) {
    if (path != null) {
      given.put(flag, path.equals(GradingSettings.NONE) ? path : GradingSettings.absolute(path));
    }
  }
}
