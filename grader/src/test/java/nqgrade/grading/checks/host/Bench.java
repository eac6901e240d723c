package nqgrade.grading.checks.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
import nqgrade.grading.checks.protocol.CheckOptions;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;
import nqgrade.testing.Project;

/** Workspaces with built programs in them, and suites of checks, for tests. */
public final class Bench implements Closeable {
  /** Our checks end before optimising them could pay. */
  public static final CheckOptions OPTIONS =
      new CheckOptions(false, false, false, List.of(), List.of("-XX:TieredStopAtLevel=1"));

  private final Path folder;
  private final ScratchFolder scratch;
  private final Sandbox sandbox;

  /** Under the strongest isolation that works on this machine. */
  public Bench(Path folder) throws IOException {
    this.folder = folder;
    scratch = ScratchFolder.create();
    sandbox = Project.sandboxes(scratch).strongest();
  }

  /** Compiles sources in place in this JVM, which is quick, and says whether that worked. */
  public static boolean compile(Path sources) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-proc:none"));
    for (String name : Trees.files(sources)) {
      if (name.endsWith(".java")) {
        arguments.add(sources.resolve(name).toString());
      }
    }
    OutputStream nowhere = OutputStream.nullOutputStream();
    return ToolProvider.getSystemJavaCompiler()
            .run(null, nowhere, nowhere, arguments.toArray(String[]::new))
        == 0;
  }

  public Path folderOf(Map<String, String> files) throws IOException {
    Path made = Files.createTempDirectory(folder, "files");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.createDirectories(made.resolve(file.getKey()).getParent());
      Files.writeString(made.resolve(file.getKey()), file.getValue());
    }
    return made;
  }

  /** Lists the checks in a folder with the program in another. */
  public DiscoveredChecks list(Path checks, Path program) throws IOException {
    return list(new CheckSuite(checks, List.of(), "", OPTIONS), program);
  }

  public DiscoveredChecks list(CheckSuite suite, Path program) throws IOException {
    try (Workspace workspace = built(program)) {
      return DiscoveredChecks.list(suite, Duration.ofSeconds(20), workspace, "the template");
    }
  }

  public Workspace built(Path sources) throws IOException {
    Path copy = folderOf(Map.of());
    Trees.copy(sources, copy);
    assertThat(compile(copy)).as("%s compiles", sources).isTrue();
    Workspace workspace = sandbox.open(Limits.DEFAULT);
    workspace.copyIn(copy, ".");
    return workspace;
  }

  @Override
  public void close() throws IOException {
    sandbox.close();
    scratch.close();
  }
}
