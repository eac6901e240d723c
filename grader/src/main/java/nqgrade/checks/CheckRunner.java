package nqgrade.checks;

import java.io.IOException;
import java.util.List;
import nqgrade.sandbox.Workspace;

/** Holds every submission to the checks that were found with the template. */
@SuppressWarnings("DoNotCallSuggester")
public final class CheckRunner {
  private CheckRunner() {}

  public static CheckRunner prepare(CheckSuite suite, Workspace builtTemplate) throws IOException {
    throw new UnsupportedOperationException("checks cannot be run yet");
  }

  public List<Check> checks() {
    throw new UnsupportedOperationException("checks cannot be run yet");
  }

  public CheckReport run(Workspace builtSubmission) throws IOException {
    throw new UnsupportedOperationException("checks cannot be run yet");
  }
}
