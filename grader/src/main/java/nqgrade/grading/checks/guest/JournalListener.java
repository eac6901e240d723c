package nqgrade.grading.checks.guest;

import java.util.Optional;
import java.util.function.UnaryOperator;
import nqgrade.grading.checks.protocol.JournalEvent;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Journals each start and end as it happens, so that a JVM which is lost takes nothing with it.
 *
 * @param atStake given the unique id of a node, that of the checks which fail if it does
 */
record JournalListener(CheckWatchdog watchdog, FailureText failures, UnaryOperator<String> atStake)
    implements TestExecutionListener {

  @Override
  public void executionStarted(TestIdentifier node) {
    MissingCodeError.takeLast();
    report(JournalEvent.Kind.STARTED, node, "");
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    report(JournalEvent.Kind.FAILED, node, FailureText.bounded("The check was skipped: " + reason));
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    Optional<String> missing =
        MissingCodeError.takeLast()
            .or(
                () ->
                    result
                        .getThrowable()
                        .filter(MissingCodeError.class::isInstance)
                        .map(Throwable::getMessage));
    if (missing.isPresent()) {
      report(JournalEvent.Kind.MISSING_CODE, node, FailureText.bounded(missing.get()));
    } else if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
      watchdog.restartWith(
          new JournalEvent(JournalEvent.Kind.PASSED, node.getUniqueId(), ""), node.getUniqueId());
    } else {
      report(
          JournalEvent.Kind.FAILED, node, result.getThrowable().map(failures::describe).orElse(""));
    }
  }

  private void report(JournalEvent.Kind kind, TestIdentifier node, String text) {
    String id =
        JUnit4Listing.standsForItsClass(node)
            ? node.getParentId().orElseThrow()
            : node.getUniqueId();
    watchdog.restartWith(new JournalEvent(kind, atStake.apply(id), text), id);
  }
}
