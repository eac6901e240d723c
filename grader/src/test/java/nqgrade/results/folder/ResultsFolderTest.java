package nqgrade.results.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nqgrade.base.files.Trees;
import nqgrade.base.text.InputException;
import nqgrade.intake.WorkContent;
import nqgrade.model.GradingState;
import nqgrade.model.SubmissionRecord;
import nqgrade.testing.Project;
import nqgrade.testing.SimulatedSubmission;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsFolderTest {
  private static SubmissionRecord record;

  @TempDir Path folder;
  private ResultsFolder results;
  private Path file;

  @BeforeAll
  static void gradeAFaultyProgram() throws IOException {
    record = new SimulatedSubmission().wrongOn("7 2 1").crashingOn("13 1 1").grade().record();
  }

  @BeforeEach
  void storeItsRecord() throws IOException {
    results = ResultsFolder.at(folder.resolve("results"));
    results.claim().close();
    results.write(record, "HW1", Map.of("score", 8));
    file = folder.resolve("results/records/" + record.id() + ".json");
  }

  @Test
  void aRecordIsReadBackWhole() throws IOException {
    assertThat(record.testResults().explanation().findings()).hasSizeGreaterThan(1);
    assertThat(results.recordNames()).containsExactly(record.id());
    assertThat(results.read(record.id())).contains(record);
  }

  @ParameterizedTest
  @CsvSource({"'\"WRONG\"', '\"PASSED\"'", "checksum, sum", "'{', '['"})
  void anEditedRecordIsNotUsed(String old, String replacement) throws IOException {
    assertThat(Project.read(file)).contains(old);
    Project.write(file, Project.read(file).replace(old, replacement));
    assertThat(results.read(record.id())).isEmpty();
  }

  @Test
  void otherLineEndingsAreNoDamage() throws IOException {
    Project.write(file, Project.read(file).replace("\n", "\r\n"));
    assertThat(results.read(record.id())).contains(record);
  }

  @Test
  void aRecordCopiedToAnotherStudentsNameIsNotUsed() throws IOException {
    Files.copy(file, file.resolveSibling("other.json"));
    assertThat(results.read("other")).isEmpty();
  }

  @Test
  void aRecordOfANewerFormatIsRefused() {
    Project.write(file, "{\"format\": 99}");
    assertThatThrownBy(() -> results.read(record.id()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("from a newer nqgrade");
  }

  @Test
  void withoutAStateFileTheRecordsTellTheAssignment() throws IOException {
    assertThat(results.state())
        .returns("HW1", GradingState::title)
        .returns(GradingState.Stage.UNKNOWN, GradingState::stage);
    results.deleteRecords();
    assertThat(results.state().stage()).isEqualTo(GradingState.Stage.NEVER_GRADED);
  }

  @Test
  void everyIdGetsAFeedbackFileOfItsOwnInsideTheFolder() throws IOException {
    String[] ids = {"../up", "a/b", "a\\b", "x".repeat(300), "x".repeat(301)};
    for (String id : ids) {
      Files.writeString(results.feedback(id), id);
    }
    assertThat(Trees.children(results.feedback())).hasSameSizeAs(ids);
  }

  @ParameterizedTest
  @ValueSource(strings = {"overrides.yml", "overrides.yaml.txt", "overrides (1).yaml", "overides"})
  void overridesThatWouldBeIgnoredAreRefused(String name) {
    Project.write(results.root().resolve(name), "");
    assertThatThrownBy(() -> ResultsFolder.at(results.root()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(name + " would be ignored");
  }

  @Test
  void aFolderOfOtherFilesIsRefused() {
    Project.write(folder.resolve("papers/thesis.txt"), "mine");
    assertThatThrownBy(() -> ResultsFolder.at(folder.resolve("papers")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("such as thesis.txt");
  }

  @Test
  void theContentDigestCoversAllThatABuildCanDependOn() throws IOException {
    Path work = folder.resolve("work");
    Project.write(work.resolve("build.sh"), "make");
    String plain = WorkContent.digestOf(work);
    assertThat(work.resolve("build.sh").toFile().setLastModified(0)).isTrue();
    assertThat(WorkContent.digestOf(work)).isEqualTo(plain);
    assertThat(work.resolve("build.sh").toFile().setExecutable(true)).isTrue();
    String executable = WorkContent.digestOf(work);
    Files.createDirectory(work.resolve("bin"));
    assertThat(new String[] {plain, executable, WorkContent.digestOf(work)})
        .doesNotHaveDuplicates();
  }
}
