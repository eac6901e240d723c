package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nqgrade.base.files.Trees;
import nqgrade.cli.InProcess;
import nqgrade.output.review.ReviewServer;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each released format stored must open whole. The stored files are never regenerated. */
class StoredResultsIT {
  private static final Path WITH_MARKS = Path.of("src/test/resources/stored/format-1-with-marks");

  @TempDir Path folder;

  @Test
  void theRubricSettingsOverridesAndRecordsOfFormat1AllOpen() throws IOException {
    Trees.copy(Path.of("src/test/resources/stored/format-1"), folder);
    Project.write(
        folder.resolve("sheet.csv"),
        "Student,ID,SIS Login ID,Section,HW1 (1)\nStudent One,1,up-to-size-4,A,\n");
    Project.nqgrade(
            folder,
            "export",
            "results",
            "--to",
            "canvas",
            "--sheet",
            "sheet.csv",
            "--out",
            "upload.csv")
        .expect(0);
    assertThat(Project.read(folder.resolve("upload.csv"))).endsWith(",7.5\n");

    // With the submissions gone, the grades can only come from the stored records.
    Files.createDirectory(folder.resolve("class"));
    Execution run = Project.nqgrade(folder, "grade", "class", "--isolation", "none").expect(0);
    assertThat(run.err())
        .contains("--time-limit 30s", "Deadline: 2027-01-15")
        .doesNotContain("damaged", "has changed");
    Results results = new Results(folder.resolve("results"));
    assertThat(results.column("score")).isEqualTo(Map.of("capital-s", "10", "up-to-size-4", "7.5"));
    assertThat(results.feedback("up-to-size-4"))
        .contains("Reason: A clear README.", "Input \"5 1 1\"", "1 | P . . . .");
  }

  /** The folder was graded on another machine, so the paths in its settings lead nowhere. */
  @Test
  void resultsWithMarksAreExportedWithoutTheirRubric() throws IOException {
    Trees.copy(WITH_MARKS.resolve("results"), folder.resolve("results"));
    Project.write(
        folder.resolve("sheet.csv"),
        """
        Student,ID,SIS Login ID,Section,Statistics (1)
        First,1,original,A,
        Second,2,renamed-copy,A,
        Third,3,wrong-median,A,
        """);

    InProcess.nqgrade(
            folder,
            "export",
            "results",
            "--to",
            "canvas",
            "--sheet",
            "sheet.csv",
            "--out",
            "up.csv")
        .expect(0);

    assertThat(Project.read(folder.resolve("up.csv")))
        .contains("original,A,10\n", "renamed-copy,A,8.5\n", "wrong-median,A,7\n");
  }

  @Test
  void theyOpenForReviewOnceTheirPathsAreCorrectedAndAnEditedScoreIsNoticed() throws IOException {
    Trees.copy(WITH_MARKS, folder);
    Path settings = folder.resolve("results/settings.yaml");
    Project.write(settings, Project.read(settings).replace("/srv/course", folder.toString()));
    Path grades = folder.resolve("results/grades.csv");
    String written = Project.read(grades);
    ResultsFolder results = ResultsFolder.existing(folder.resolve("results"));

    Project.write(grades, written.replace("8.5", "9.5"));
    assertThatThrownBy(() -> new ReviewServer(results, Project.rubrics(), 0, "assistant"))
        .hasMessageContaining("was edited by hand (renamed-copy from 8.5 to 9.5)");
    Project.write(grades, written);
    new ReviewServer(results, Project.rubrics(), 0, "assistant").close();

    assertThat(withoutDaysLate(grades)).isEqualTo(written);
    assertThat(Project.read(results.report())).contains("ask both", "bestCount", "1.00");
    assertThat(
            InProcess.nqgrade(folder, "export", "results", "--to", "mail", "--out", "mail.csv")
                .expect(0)
                .err())
        .doesNotContain("still current")
        .contains("an earlier release made 3 results");
  }

  @Test
  void marksTheNoteKeptWorkAndSimilarPairsOutliveARegrade() throws IOException {
    Trees.copy(WITH_MARKS, folder);
    for (String id : List.of("original", "renamed-copy", "wrong-median")) {
      Project.write(
          folder.resolve("class/" + id + "/Stats.java"),
          Project.read(folder.resolve("results/work/" + id + "/Stats.java")));
    }

    InProcess.nqgrade(
            folder,
            "grade",
            "class",
            "--rubric",
            "rubric.yaml",
            "--roster",
            "roster.csv",
            "--times",
            "times.csv",
            "--isolation",
            "none")
        .expect(0);

    assertThat(withoutDaysLate(folder.resolve("results/grades.csv")))
        .isEqualTo(Project.read(WITH_MARKS.resolve("results/grades.csv")));
    for (String file : List.of("similarity.csv", "overrides.yaml")) {
      assertThat(folder.resolve("results/" + file))
          .hasSameTextualContentAs(WITH_MARKS.resolve("results/" + file));
    }
    assertThat(Project.read(folder.resolve("results/report.html"))).contains("ask both");
  }

  /** That last column is an addition to what the stored folder has. */
  private static String withoutDaysLate(Path grades) {
    return Project.read(grades).replaceAll("(?m),(days_late|\\d*)$", "");
  }
}
