package nqgrade.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import nqgrade.FakeWorkspace;

/** Compiles a source for the tests of rules on compiled code. */
final class CompiledFolder {
  private CompiledFolder() {}

  /** A workspace that holds this text as A.java, and its classes. */
  static FakeWorkspace of(Path parent, String source) throws IOException {
    Path folder = Folder.with(parent, "A.java", source);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", folder.resolve("A.java").toString()))
        .isZero();
    FakeWorkspace workspace = new FakeWorkspace(input -> null);
    workspace.copyIn(folder, ".");
    return workspace;
  }
}
