package nqgrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import nqgrade.base.files.Digest;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.intake.Course.Taken;
import nqgrade.intake.git.CommitForm;
import nqgrade.intake.git.HandInCheck;
import nqgrade.model.Receipt;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClonesTest {
  private static final String COMMITTED = "s1/HW1/Q.java";

  private Course course;
  private String first;
  private String second;

  @BeforeEach
  void makeClone(@TempDir Path folder) throws IOException {
    course = new Course(folder);
    course.files("s1/HW1/Makefile", COMMITTED, "s1/HW2/Makefile");
    course.shell(
        "s1",
        "chmod +x HW1/Makefile; ln -s Makefile HW1/README; echo '*.java export-ignore' >"
            + " .gitattributes");
    first = course.commit("s1");
    course.file(COMMITTED, "second".getBytes(UTF_8));
    second = course.commit("s1");
    course.file(COMMITTED, "uncommitted".getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "true",
        "git -C s1 gc -q",
        "tar czf s1.tgz s1; rm -rf s1",
        "git clone -q --bare s1 s1.git; rm -rf s1",
        "mv s1 r; mkdir s1; mv r s1"
      })
  void takesExactlyTheCommitHandedIn(String change) throws IOException {
    course.shell("", change);

    Taken taken =
        take("id,commit,submitted_at\nS1," + first.substring(0, 8) + ",2026-01-15 09:00Z\n");

    assertThat(taken.files()).containsExactly("Makefile", "Q.java", "README");
    assertThat(taken.text("Q.java")).isEqualTo(COMMITTED);
    assertThat(Files.isExecutable(taken.folder().resolve("Makefile"))).isTrue();
    assertThat(taken.receipt().commit()).isEqualTo(first);
    assertThat(taken.receipt().committedAt()).isEqualTo("2026-01-14T10:00-08:00");
    assertThat(taken.receipt().submitted())
        .isEqualTo(
            new Receipt.Stamp(OffsetDateTime.parse("2026-01-15T09:00Z"), "the hand-in form"));
    assertThat(taken.doubts()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "git pack-refs --all", "git checkout -q --detach"})
  void withoutAFormTakesTheWorkingTreeAndRecordsHead(String change) throws IOException {
    course.shell("s1", change);

    Taken taken = course.take("s1");

    assertThat(taken.text("Q.java")).isEqualTo("uncommitted");
    assertThat(taken.receipt().commit()).isEqualTo(second);
    assertThat(taken.receipt().committedAt()).isEqualTo("2026-01-14T10:00-08:00");
  }

  @Test
  void anUnknownOrAbsentCommitGivesTheWorkingTreeWithADoubt() throws IOException {
    for (String row :
        List.of("s1,0123456789", "s1,HEAD", "s1,--help", "s1,", "stranger," + first)) {
      Taken taken = take("id,commit\n" + row);

      assertThat(taken.text("Q.java")).isEqualTo("uncommitted");
      assertThat(taken.doubts())
          .containsExactly(row.startsWith("s1") ? "unknown-commit" : "no-commit-given");
    }
    assertThat(open("id,commit\nstranger,abcd").warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains("line 2", "`stranger`");
  }

  @Test
  void readsAFormsExportAndTakesTheLatestAnswerAtItsFirstTime() throws IOException {
    Taken taken =
        take(
            """
            ID,Start time,Completion time,Email,What is your commit ID?
            1,,2026-01-03 10:00Z,s1@example.edu,https://git.example.edu/s1/cs/commit/%s
            2,,2026-01-01 10:00Z,s1@example.edu,%s
            3,,2026-01-09 10:00Z,s1@example.edu,%s
            """
                .formatted(first, second, first.substring(0, 7)));

    assertThat(taken.receipt().commit()).isEqualTo(first);
    assertThat(taken.receipt().submitted().time()).isEqualTo("2026-01-03T10:00Z");
    assertThat(taken.notes()).containsExactly("several-commits");
  }

  @Test
  void timesUnderAnUnknownTitleAreNotDroppedSilently() throws IOException {
    assertThat(open("id,commit,Date\ns1,abcd,2026-01-03").warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains("`Date`", "`submitted_at`");
  }

  @Test
  void anAmbiguousDateInTheFormNamesItsLine() {
    assertThatThrownBy(() -> open("Timestamp,Username,Commit\n3/4/2026 10:00,s1,abcd\n"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(":2: `3/4/2026 10:00`");
  }

  @Test
  void nothingThatTheRepositoryConfiguresIsRunAndNothingChanges() throws IOException {
    Path ran = course.base.resolve("ran");
    course.shell(
        "s1",
        """
        git replace %s %s
        echo '* filter=x' > .git/info/attributes
        for key in core.fsmonitor core.pager filter.x.clean filter.x.smudge; do
          git config $key "touch '%s'; false"
        done
        git config filter.x.required true
        touch HW1/Makefile
        """
            .formatted(first, second, ran));
    String before = new Digest().add(course.submissions).hex();

    assertThat(take("id,commit\ns1," + first).text("Q.java")).isEqualTo(COMMITTED);
    assertThat(course.take("s1").receipt().commit()).isEqualTo(second);
    assertThat(HandInCheck.of(course.submissions.resolve("s1/HW1"), List.of("Makefile")))
        .isPresent();

    assertThat(ran).doesNotExist();
    assertThat(new Digest().add(course.submissions).hex()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git init -q; echo \"$PWD/../s2/.git/objects\" > .git/objects/info/alternates",
        "echo 'gitdir: ../s2/.git' > .git",
        "ln -s ../s2/.git .git",
        "git init -q; rm -r .git/objects; ln -s ../../s2/.git/objects .git/objects",
        "git init -q; git -C ../s2 gc -q; ln -s \"$PWD\"/../s2/.git/objects/pack/*"
            + " .git/objects/pack"
      })
  void cannotBorrowAnotherStudentsCommit(String pointer) throws IOException {
    course.shell(
        "", "mv s1 s2; mkdir s1; cd s1; touch Makefile; " + pointer + "; git cat-file -e " + first);

    Taken taken = take("id,commit\ns1," + first);

    assertThat(taken.files()).containsExactly("Makefile");
    assertThat(taken.doubts()).containsExactly("unknown-commit");
  }

  @Test
  void readsACloneThatAnotherUserOwns() throws IOException {
    Assumptions.assumeTrue(course.shell("", "id -u").equals("0"), "only root can give files away");
    course.shell("", "chown -R 65534 s1");

    assertThat(take("id,commit\ns1," + first).text("Q.java")).isEqualTo(COMMITTED);
    assertThat(HandInCheck.of(course.submissions.resolve("s1"), List.of())).isPresent();
  }

  @Test
  void aCommitWhoseFilesAreGoneIsADoubt() throws IOException {
    course.shell(
        "s1", "rm -f .git/objects/$(git rev-parse " + first + ":HW1/Q.java | sed 's,..,&/,')");

    Taken taken = take("id,commit\ns1," + first);

    assertThat(taken.folder()).isEmptyDirectory();
    assertThat(taken.doubts()).containsExactly("hand-in-unreadable");
  }

  @Test
  void anAssignmentCommittedAsARepositoryOfItsOwnIsADoubt() throws IOException {
    course.commit("s1/HW1");
    course.shell("s1", "git rm -rqf --cached HW1 HW2; rm -r HW2");

    assertThat(take("id,commit\ns1," + course.commit("s1")).doubts())
        .containsExactly("hand-in-unreadable");
  }

  private Intake open(String form) throws IOException {
    return course.open(
        course.submissions,
        Course.HW1,
        CommitForm.read(
            Files.writeString(course.base.resolve("form.csv"), form), ZoneId.systemDefault()));
  }

  private Taken take(String form) throws IOException {
    return course.take(open(form), "s1");
  }
}
