package nqgrade.language.java;

import java.io.IOException;
import java.util.Optional;
import nqgrade.sandbox.Workspace;

/**
 * What a submission's compiled classes show. Records keep this, so that a change of the rules needs
 * no new build.
 *
 * @param mayRecurse whether some method may call itself, directly or through others
 */
public record CodeFacts(boolean mayRecurse) {
  /** Empty if the build left no classes that can be read. */
  public static Optional<CodeFacts> read(Workspace built, String product) throws IOException {
    CompiledClasses classes = new CompiledClasses(built, product);
    return classes.byName().isEmpty()
        ? Optional.empty()
        : Optional.of(new CodeFacts(new CallGraph(classes.byName()).hasCycle()));
  }
}
