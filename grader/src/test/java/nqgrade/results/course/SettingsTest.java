package nqgrade.results.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Map;
import nqgrade.base.text.Warning;
import nqgrade.model.GradingState;
import nqgrade.model.Receipt;
import nqgrade.model.RuleFindings;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.testing.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a regrade makes of a folder of hw7 results whose files were lost, edited or misnamed. */
class SettingsTest {
  private static final Map<String, String> SAVED =
      Map.of("rubric", "hw7", "time-zone", "Asia/Tokyo", "deadline", "2027-01-15 23:59");

  @TempDir Path folder;
  private ResultsFolder results;

  @BeforeEach
  void storeResults() throws IOException {
    results = ResultsFolder.at(folder);
    results.claim().close();
    settings(SAVED).save();
    results.write(
        new SubmissionRecord("a", "", Receipt.from("a"), "", RuleFindings.NONE, null, "Why."),
        "HW7",
        Map.of());
    results.write(new GradingState("HW7", GradingState.Stage.FINISHED, "", Map.of(), SAVED, null));
  }

  @Test
  void anOlderFolderWithoutAZoneTakesThatOfItsDeadline() throws IOException {
    Files.writeString(results.settings(), "rubric: hw7\ndeadline: 2027-01-15 23:59:00 +13:15\n");
    results.write(new GradingState("HW7", GradingState.Stage.FINISHED, "", Map.of(), null, null));
    assertThat(settings(Map.of()).rubric().late().zone()).hasToString("+13:15");
  }

  @Test
  void aDeletedOrEmptiedFileIsRestored() throws IOException {
    Files.delete(results.settings());
    assertThat(settings(Map.of()).values()).isEqualTo(SAVED);
    Files.writeString(results.settings(), "");
    assertThat(settings(Map.of()).values()).isEqualTo(SAVED);
    assertThat(settings(Map.of()).warnings())
        .map(Warning::text)
        .anyMatch(remark -> remark.contains("state.json is used"));
  }

  @Test
  void ofDeletedLinesOnlyTheRubricAndTheZoneAreRestored() throws IOException {
    Files.writeString(results.settings(), "submissions: class\n");
    GradingSettings settings = settings(Map.of());
    assertThat(settings.rubric().title()).isEqualTo("HW7");
    assertThat(settings.rubric().late().zone()).isEqualTo(ZoneId.of("Asia/Tokyo"));
    assertThat(settings.rubric().late().deadline()).isNull();
  }

  @Test
  void withoutACopyTheRubricMustBeGivenAndMustFitTheRecords() throws IOException {
    Files.delete(results.settings());
    Files.delete(results.stateFile());
    assertThatThrownBy(() -> settings(Map.of()))
        .hasMessageContaining("results of HW7; grade again with --rubric");
    assertThatThrownBy(() -> settings(Map.of("rubric", "hw1")))
        .hasMessageContaining("holds the results of HW7");
    assertThat(settings(Map.of("rubric", "hw7")).warnings())
        .map(Warning::text)
        .anyMatch(remark -> remark.contains("only the flags given now apply"));
  }

  @Test
  void anOlderFolderThatNamesNoRubricOpensOnlyIfItIsOfTheDefaultOne() throws IOException {
    Files.writeString(results.settings(), "submissions: class\n");
    results.write(new GradingState("HW7", GradingState.Stage.FINISHED, "", Map.of(), null, null));
    assertThatThrownBy(() -> settings(Map.of())).hasMessageContaining("grade again with --rubric");
    results.write(new GradingState("HW1", GradingState.Stage.FINISHED, "", Map.of(), null, null));
    assertThat(settings(Map.of()).rubric().title()).isEqualTo("HW1");
  }

  @Test
  void anEditedRubricOrZoneIsChecked() throws IOException {
    Files.writeString(results.settings(), "rubric: hw1\n");
    assertThatThrownBy(() -> settings(Map.of())).hasMessageContaining("holds the results of HW7");
    Files.writeString(results.settings(), "time-zone: Tokio\n");
    assertThatThrownBy(() -> settings(Map.of()))
        .hasMessageContaining("settings.yaml:1: time-zone: `Tokio` is not a time zone");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "overrides.yml",
        "override.yaml",
        "Overides.YAML",
        "overrides.yaml.txt",
        "overrides",
        "overrides (1).yaml"
      })
  void misnamedOverridesAreRefused(String name) throws IOException {
    Files.writeString(folder.resolve(name), "");
    assertThatThrownBy(() -> ResultsFolder.at(folder))
        .hasMessageContainingAll(name + " would be ignored", "rename it");
    Files.writeString(results.overrides(), "");
    assertThatThrownBy(() -> ResultsFolder.existing(folder))
        .hasMessageContaining("move its entries");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "overrides.yaml~",
        "overrides.yaml.bak",
        ".overrides.yaml.swp",
        "overrides-old.yaml"
      })
  void backupsOfOverridesAreLeftAlone(String name) throws IOException {
    Files.writeString(folder.resolve(name), "");
    assertThat(ResultsFolder.at(folder).overridesDigest()).isEmpty();
  }

  private GradingSettings settings(Map<String, String> given) throws IOException {
    return new GradingSettings(results, given, Project.rubrics());
  }
}
