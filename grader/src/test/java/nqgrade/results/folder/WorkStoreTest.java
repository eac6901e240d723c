package nqgrade.results.folder;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import nqgrade.base.files.Trees;
import nqgrade.intake.WorkContent;
import nqgrade.model.KeptWork;
import nqgrade.model.Receipt;
import nqgrade.model.RuleFindings;
import nqgrade.model.SubmissionRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkStoreTest {
  @TempDir Path fetched;
  @TempDir Path root;
  private ResultsFolder results;

  @BeforeEach
  void open() throws IOException {
    results = ResultsFolder.at(root);
    results.claim().close();
  }

  @Test
  void keepsTextFilesAsTheyAreAndSaysWhyOthersAreLeftOut() throws IOException {
    write("README", "hello\r\n");
    write("src/a \"<b>\\\n.java", "class A {}");
    Files.writeString(fetched.resolve("notes.txt"), "Søren", UTF_16);
    write("A.class", "xyz\0");
    write(".nqgrade.json", "{}");
    write("big.txt", "x".repeat(WorkStore.MAX_FILE_BYTES + 1));

    KeptWork work = results.work().read(keep()).orElseThrow();

    assertThat(work.files())
        .containsExactly(
            new KeptWork.File("src/a \"<b>\\\n.java", "class A {}"),
            new KeptWork.File("README", "hello\r\n"),
            new KeptWork.File("notes.txt", "Søren"));
    assertThat(work.leftOut())
        .containsExactly(
            new KeptWork.LeftOut(".nqgrade.json", "hidden"),
            new KeptWork.LeftOut("A.class", "not text"),
            new KeptWork.LeftOut("big.txt", "larger than 256 KB"));
    assertThat(root.resolve("work/s1/notes.txt"))
        .hasSameBinaryContentAs(fetched.resolve("notes.txt"));
  }

  @Test
  void sourcesComeBeforeTheLimits() throws IOException {
    for (int i = 0; i < 500; i++) {
      write("data" + i, "x".repeat(i < 5 ? WorkStore.MAX_FILE_BYTES : 1));
    }
    write("z/Main.java", "class Main {}");

    KeptWork work = results.work().read(keep()).orElseThrow();

    assertThat(work.files()).hasSize(200).first().extracting("name").isEqualTo("z/Main.java");
    assertThat(work.files().stream().mapToInt(file -> file.text().length()).sum())
        .isLessThanOrEqualTo(WorkStore.MAX_TOTAL_BYTES);
    assertThat(work.leftOut()).hasSize(200);
    assertThat(work.leftOutCount()).isEqualTo(301);
  }

  @Test
  void unchangedWorkIsNotWrittenAgainAndChangedWorkReplacesIt() throws IOException {
    write("Old.java", "class Old {}");
    SubmissionRecord first = keep();
    Path old = Files.setLastModifiedTime(root.resolve("work/s1/Old.java"), FileTime.fromMillis(0));
    keep();
    assertThat(Files.getLastModifiedTime(old).toMillis()).isZero();

    Files.move(fetched.resolve("Old.java"), fetched.resolve("New.java"));
    keep();

    assertThat(Trees.files(root.resolve("work")))
        .containsExactly("s1/.nqgrade.json", "s1/New.java");
    assertThat(results.work().read(first)).isEmpty();
  }

  @Test
  void anEditedCopyIsNotTakenForTheWorkAndIsMended() throws IOException {
    write("A.java", "class A {}");
    SubmissionRecord record = keep();
    Files.writeString(root.resolve("work/s1/A.java"), "class B {}");
    assertThat(results.work().read(record)).isEmpty();

    keep();

    assertThat(root.resolve("work/s1/A.java")).hasContent("class A {}");
  }

  @Test
  void workGoesWithTheRecords() throws IOException {
    write("A.java", "class A {}");
    keep();
    results.deleteRecords();
    assertThat(root.resolve("work")).isEmptyDirectory();
  }

  @Test
  void aFolderOfTheInstructorsOwnIsLeftAlone() throws IOException {
    Path own = Files.createDirectories(root.resolve("work/s1")).resolve("mine.txt");
    Files.writeString(own, "mine");
    write("A.java", "class A {}");

    assertThat(results.work().read(keep())).isEmpty();
    results.deleteRecords();

    assertThat(own).hasContent("mine");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(fetched.resolve(name).resolveSibling("."));
    Files.writeString(fetched.resolve(name), text);
  }

  private SubmissionRecord keep() throws IOException {
    String content = WorkContent.digestOf(fetched);
    SubmissionRecord record =
        new SubmissionRecord("s1", "", Receipt.from("s1"), content, RuleFindings.NONE, null, null);
    results.work().keep(record, fetched, true);
    return record;
  }
}
