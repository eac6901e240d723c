package nqgrade.grading.program;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import nqgrade.base.files.Installation;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceText;
import nqgrade.sandbox.Workspace;

/**
 * The jars on the class path of a submission's build.
 *
 * @param jars those that the rubric names under {@code libraries}
 * @param offersJUnit whether sources may use JUnit too, as they may where JUnit grades them
 */
public record Libraries(List<Path> jars, boolean offersJUnit) {
  private static final Pattern JUNIT =
      Pattern.compile("\\b(org\\.(junit|hamcrest|opentest4j)|junit\\.framework)\\.");

  /**
   * Sets the class path in a workspace that holds the sources, unless they need none.
   *
   * @param classFolders where the work's own classes will lie, if not at its top
   */
  void offerTo(Workspace workspace, List<String> classFolders) throws IOException {
    List<String> entries = new ArrayList<>();
    // The compiler takes time to open a jar, so JUnit's is there only for those who use it.
    if (offersJUnit && usesJUnit(workspace)) {
      entries.add(workspace.share(Installation.current().jar()));
    }
    for (Path jar : jars) {
      entries.add(workspace.share(jar));
    }
    entries.addAll(classFolders);
    if (!entries.isEmpty()) {
      workspace.setVariable("CLASSPATH", String.join(":", entries) + ":.");
    }
  }

  private static boolean usesJUnit(Workspace workspace) throws IOException {
    for (String name : workspace.files()) {
      if (Language.JAVA.owns(name) && JUNIT.matcher(SourceText.of(workspace.read(name))).find()) {
        return true;
      }
    }
    return false;
  }
}
