package nqgrade.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nqgrade.files.CourseMaterial;
import nqgrade.files.Installation;
import nqgrade.files.TextFile;
import nqgrade.plan.RunPlan;
import nqgrade.rubric.Rubric;
import nqgrade.text.Amounts;
import nqgrade.text.InputException;

/** Packs the grader with one rubric. No reference solution or example submission goes in. */
public final class Kit {
  private static final String CHECKER = "checker/";

  private final Rubric rubric;
  private final Installation installation = Installation.current();

  public Kit(Rubric rubric) {
    this.rubric = rubric;
  }

  /** The template, with a {@code check} script and a guide. */
  public ZipBuilder forStudents() throws IOException {
    ZipBuilder archive = new ZipBuilder();
    archive.add(
        "",
        rubric
            .material()
            .template()
            .orElseThrow(
                () ->
                    new InputException(
                        rubric.file()
                            + ": a kit for students needs `template` under `material`; add it")));
    archive.removeIf(name -> rubric.build().isStale(name) || name.startsWith(".git/"));
    for (RunPlan plan : rubric.assessment().runPlan().stream().toList()) {
      for (Path file : List.of(plan.example().input(), plan.example().output())) {
        archive.add(String.valueOf(file.getFileName()), file);
      }
    }
    archive.add("students.md", installation.docs().resolve("students.md"));
    return withChecker(archive, "check");
  }

  /** An autograder zip. */
  public ZipBuilder forGradescope() throws IOException {
    return withChecker(new ZipBuilder(), "setup.sh", "run_autograder");
  }

  private ZipBuilder withChecker(ZipBuilder archive, String... scripts) throws IOException {
    String limit = Amounts.asFlag(rubric.assessment().timeLimit());
    for (String script : scripts) {
      // The grader itself needs Java 17, whatever the submissions are written for.
      archive.addScript(
          script,
          Installation.resource("kit/" + script)
              .replace("@TIME_LIMIT@", limit)
              .replace("@JAVA@", Integer.toString(Math.max(17, rubric.javaRelease()))));
    }
    archive.addScript(CHECKER + "nqgrade", Files.readString(installation.launcher()));
    archive.add(CHECKER + "nqgrade.jar", installation.jar());
    addRubric(archive);
    return archive;
  }

  /** Packs the rubric, comments and all, with each file that it names moved in beside it. */
  private void addRubric(ZipBuilder archive) throws IOException {
    StringBuilder text = new StringBuilder(TextFile.read(rubric.file()).text());
    Map<Integer, CourseMaterial.Use> fromTheEnd = new TreeMap<>(Comparator.reverseOrder());
    rubric.material().uses().forEach(use -> fromTheEnd.put(use.place().start(), use));
    int number = fromTheEnd.size();
    for (CourseMaterial.Use use : fromTheEnd.values()) {
      String name = "material/" + number-- + "/" + use.path().getFileName();
      archive.add(CHECKER + name, use.path());
      text.replace(
          text.offsetByCodePoints(0, use.place().start()),
          text.offsetByCodePoints(0, use.place().end()),
          "'" + name.replace("'", "''") + "'");
    }
    archive.addText(CHECKER + "rubric.yaml", text.toString());
  }
}
