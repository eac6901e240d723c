package nqgrade.checks;

import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Journals each start and end as it happens, so that a JVM which is lost takes nothing with it. */
record JournalListener(CheckWatchdog watchdog, FailureText failures)
    implements TestExecutionListener {

  @Override
  public void executionStarted(TestIdentifier node) {
    report(JournalEvent.Kind.STARTED, node, "");
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    report(JournalEvent.Kind.FAILED, node, FailureText.bounded("The check was skipped: " + reason));
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
      report(JournalEvent.Kind.PASSED, node, "");
    } else {
      report(
          JournalEvent.Kind.FAILED, node, result.getThrowable().map(failures::describe).orElse(""));
    }
  }

  private void report(JournalEvent.Kind kind, TestIdentifier node, String text) {
    watchdog.restartWith(new JournalEvent(kind, node.getUniqueId(), text));
  }
}
