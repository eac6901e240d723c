package nqgrade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nqgrade.Execution;
import nqgrade.Project;
import nqgrade.Results;
import nqgrade.files.Trees;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each released format stored must open whole. The stored files are never regenerated. */
@Tag("slow")
class StoredResultsTest {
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
}
