package nqgrade.grading.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqgrade.base.files.Trees;
import nqgrade.base.source.SourceText;
import nqgrade.grading.rubric.Rubric;

/**
 * Looks for "../" in the work and the commands. Only with such a path can the name of the work's
 * folder affect a build, as in {@code make -C ../HW1}.
 */
final class ParentMentions {
  private static final String PARENT = "../";

  private ParentMentions() {}

  /** Whether the work, a provided file or one of the rubric's commands has such a path. */
  static boolean occurIn(Path work, Rubric rubric) throws IOException {
    List<Path> places = new ArrayList<>(List.of(work));
    places.addAll(rubric.work().build().provided());
    for (Path place : places) {
      for (String name : Files.isDirectory(place) ? Trees.files(place) : List.of("")) {
        if (SourceText.of(place.resolve(name)).contains(PARENT)) {
          return true;
        }
      }
    }
    return (rubric.work().build().command() + rubric.runCommandLine()).contains(PARENT);
  }
}
