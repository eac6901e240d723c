package nqgrade.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import nqgrade.base.text.Words;
import nqgrade.output.publish.CanvasAddress;
import nqgrade.output.publish.CanvasConnection;
import nqgrade.output.publish.CanvasFailure;
import nqgrade.output.publish.CanvasToken;
import nqgrade.output.publish.GradedClass;
import nqgrade.output.publish.PublishPlan;
import nqgrade.output.publish.Publisher;
import nqgrade.results.course.FinishedResults;
import nqgrade.results.folder.ResultsFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nqgrade publish}: posts grades and feedback to Canvas. */
@Command(
    name = "publish",
    description = "Post each grade to Canvas, with its feedback as a comment.",
    footer = {
      "",
      "The access token is read from the environment variable CANVAS_TOKEN.",
      "A second run posts only what is missing or has changed.",
      "",
      "Example:",
      "  nqgrade publish --canvas https://HOST/courses/12/assignments/34"
    })
final class PublishCommand implements Callable<Integer> {
  @Mixin private ResultsParameter folder = new ResultsParameter();

  @Option(
      names = "--canvas",
      required = true,
      paramLabel = "URL",
      description = "The assignment's address, as the browser shows it.")
  private String url = "";

  @Option(names = "--yes", description = "Post. Without it, only show what would change.")
  private boolean yes;

  @Option(
      names = "--include-unreviewed",
      description = "Also post the grades that still need review.")
  private boolean includeUnreviewed;

  private final Terminal terminal;
  private final Map<String, String> environment;
  private final CanvasConnection.Timing timing;

  PublishCommand(
      Terminal terminal, Map<String, String> environment, CanvasConnection.Timing timing) {
    this.terminal = terminal;
    this.environment = environment;
    this.timing = timing;
  }

  @Override
  public Integer call() throws IOException {
    CanvasAddress address = CanvasAddress.parse(url);
    CanvasToken token = CanvasToken.from(environment);
    ResultsFolder results = folder.existing();
    // Two runs at once would each find a comment missing, and both post it.
    try (FinishedResults finished = FinishedResults.exclusive(results, RubricOptions.reader())) {
      FinishedResults.Outgoing outgoing = finished.outgoing();
      outgoing.warnings().forEach(terminal::warn);
      GradedClass graded = GradedClass.of(outgoing, results);
      CanvasConnection connection = new CanvasConnection(address, token, timing, terminal::tell);
      PublishPlan plan = new PublishPlan(connection, graded, includeUnreviewed);
      terminal.print(
          "Results of %s, for `%s` on %s."
              .formatted(graded.title(), plan.assignment().name(), address.host()));
      show(plan);
      if (plan.changes().isEmpty()) {
        terminal.print("There is nothing to post.");
      } else if (yes) {
        return conclude(Publisher.publish(connection, plan, terminal::tell));
      } else {
        terminal.print("Nothing was posted. To post this, run the command again with --yes.");
      }
      return ExitCode.DONE;
    } catch (CanvasFailure failure) {
      terminal.tell("nqgrade: " + failure.getMessage());
      return status(List.of(failure));
    }
  }

  private void show(PublishPlan plan) {
    terminal.list(
        "To post, for " + Words.count(plan.changes().size(), "student") + ":", plan.changes());
    if (plan.replaced() > 0) {
      terminal.print(
          "That replaces "
              + Words.count(plan.replaced(), "different grade")
              + " that Canvas already has.");
    }
    if (plan.upToDate() > 0) {
      terminal.print("Already up to date: " + Words.count(plan.upToDate(), "student") + ".");
    }
    terminal.list("Left out:", plan.leftOut());
    plan.warnings().forEach(terminal::warn);
  }

  private int conclude(Publisher.Outcome outcome) {
    terminal.print(
        "Posted and checked in Canvas: " + Words.count(outcome.posted(), "student") + ".");
    terminal.list("Not as it should be in Canvas:", outcome.problems());
    if (outcome.untried() > 0) {
      terminal.print("Not tried: " + Words.count(outcome.untried(), "student") + ".");
    }
    if (outcome.untried() == 0 && outcome.failures().isEmpty()) {
      return outcome.problems().isEmpty() ? ExitCode.DONE : ExitCode.WRONG;
    }
    terminal.print("Running the command again posts only what is missing.");
    return status(outcome.failures());
  }

  private static int status(List<CanvasFailure> failures) {
    return !failures.isEmpty() && failures.stream().allMatch(CanvasFailure::isRefusal)
        ? ExitCode.BAD_INPUT
        : ExitCode.OUR_FAULT;
  }
}
