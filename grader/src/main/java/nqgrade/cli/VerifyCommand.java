package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import nqgrade.base.ParallelJobs;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.Warning;
import nqgrade.grading.engine.MutationTrial;
import nqgrade.grading.engine.SubmissionGrader;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.rubric.Rubric;
import nqgrade.intake.Intake;
import nqgrade.output.report.Feedback;
import nqgrade.results.course.RubricVerifier;
import nqgrade.results.scoring.Grade;
import nqgrade.sandbox.Sandbox;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * {@code nqgrade verify}: tries a rubric on its own reference, template and example submissions.
 */
@Command(
    name = "verify",
    description = {
      "Test a rubric against its own solution and examples.",
      "The reference must get full marks, the template must not, and each example submission must"
          + " get the grade in its expected.yaml."
    },
    footer = {"", "Example:", "  nqgrade verify --rubric my-rubric.yaml"})
final class VerifyCommand implements Callable<Integer> {
  /** What {@code --json} prints. */
  private record Outcome(
      String title,
      boolean passed,
      List<CheckedPoint> checks,
      List<Warning> warnings,
      List<String> unnoticedChanges) {}

  private static final String INDENT = " ".repeat(8);

  @Option(
      names = "--mutants",
      description =
          "Also list small faults in a Java reference that the tests do not notice. Takes up to 5"
              + " min.")
  private boolean mutants;

  @Mixin private RubricOptions rubricOptions = new RubricOptions();
  @Mixin private SandboxOptions sandboxOptions = new SandboxOptions();

  @Mixin private JsonOption json = new JsonOption();

  private final Terminal streams;
  private final List<CheckedPoint> checked = new ArrayList<>();

  VerifyCommand(Terminal terminal) {
    streams = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Rubric rubric = rubricOptions.read(terminal());

    try (ScratchFolder scratch = ScratchFolder.create();
        Sandbox sandbox = sandboxOptions.open(rubric, List.of(), scratch)) {
      terminal().tell("Isolation " + sandbox.description());
      RubricVerifier verification =
          new RubricVerifier(rubric, new SubmissionGrader(rubric, sandbox, scratch));
      List<Path> submissions = verification.submissions();
      Grade reference = verification.grade(scratch.copyOf(rubric.material().reference()));
      boolean sound =
          show(
              "the reference gets full marks with time to spare",
              verification.reference(reference));
      if (!sound) {
        RubricVerifier.lossesOf(reference).forEach(this::explain);
      }
      Optional<Grade> template = Optional.empty();
      if (rubric.material().template().isPresent()) {
        template =
            Optional.of(verification.grade(scratch.copyOf(rubric.material().template().get())));
        sound &=
            show("the template does not get full marks", verification.template(template.get()));
      }
      List<Warning> warnings = verification.warnings(reference, template);
      warnings.forEach(terminal()::warn);
      Optional<RunPlan.Example> example = rubric.assessment().example();
      if (example.isPresent()) {
        sound &=
            show(
                "the example pair is current, unique and inside every tier",
                verification.examplePair(example.get(), reference, sandbox));
      }
      List<List<String>> faults =
          ParallelJobs.map(
              submissions, Runtime.getRuntime().availableProcessors(), verification::submission);
      for (int i = 0; i < submissions.size(); i++) {
        sound &= show("submission " + submissions.get(i).getFileName(), faults.get(i));
      }
      if (faults.stream().anyMatch(found -> !found.isEmpty())) {
        terminal()
            .print(
                "If you meant to change these grades, copy the submissions beside the rubric and"
                    + " put the new grades in their expected.yaml, or remove `submissions` from the"
                    + " rubric.");
      }
      List<String> unnoticed =
          mutants
              ? tryMutants(rubric, verification.reference(reference).isEmpty(), sandbox, scratch)
              : List.of();
      terminal()
          .print(sound ? Terminal.Style.GOOD : Terminal.Style.BAD, sound ? "PASS" : "FAIL", "");
      json.print(streams, new Outcome(rubric.title(), sound, checked, warnings, unnoticed));
      return sound ? ExitCode.DONE : ExitCode.WRONG;
    }
  }

  /** Returns the changes that the tests did not notice. */
  private List<String> tryMutants(
      Rubric rubric, boolean referenceIsSound, Sandbox sandbox, ScratchFolder scratch)
      throws IOException {
    if (!referenceIsSound) {
      terminal().print("--mutants needs a reference that gets full marks with time to spare.");
      return List.of();
    }
    Path work = scratch.newFolder();
    Intake.single(scratch.copyOf(rubric.material().reference()), rubric.work().layout())
        .fetch(work);
    MutantsDisplay display = new MutantsDisplay(terminal());
    return display.conclude(
        new MutationTrial(rubric, sandbox)
            .run(work, Runtime.getRuntime().availableProcessors(), display));
  }

  private void explain(Finding finding) {
    terminal().print("");
    Feedback.lines(finding).forEach(line -> terminal().print((INDENT + line).stripTrailing()));
  }

  private boolean show(String claim, List<String> faults) {
    terminal()
        .print(
            faults.isEmpty() ? Terminal.Style.GOOD : Terminal.Style.BAD,
            faults.isEmpty() ? "ok  " : "FAIL",
            "  " + claim);
    faults.forEach(fault -> terminal().print(INDENT + fault));
    checked.add(new CheckedPoint(claim, faults.isEmpty(), faults));
    return faults.isEmpty();
  }

  private Terminal terminal() {
    return json.forPeople(streams);
  }
}
