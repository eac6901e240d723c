package nqgrade.engine;

import java.io.IOException;
import java.util.function.Consumer;
import nqgrade.record.Performance;
import nqgrade.sandbox.Workspace;

/** The launches of one built submission: on input files, or under JUnit checks. */
interface Runs {
  /** Starts the runs of a submission that was built in a workspace. */
  interface Factory {
    Runs in(Workspace workspace) throws IOException;
  }

  /** Makes the launches that the checking script needs. */
  void screen() throws IOException;

  /** Makes the others, announcing each by its description first. */
  void runRest(Consumer<String> starting) throws IOException;

  /** The facts so far, without asking why anything failed. */
  Performance facts();

  /** The facts with their findings, which may take a few more short launches. */
  Performance explained() throws IOException;
}
