package nqgrade.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.model.BuildResult;
import nqgrade.model.Explanation;
import nqgrade.model.Receipt;
import nqgrade.model.RuleFindings;
import nqgrade.model.RunResult;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.model.TestResults;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.Review;
import nqgrade.results.scoring.Scorer;
import nqgrade.testing.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The notes of intake that ask for a review only when points are at stake. */
class ReviewsOfIntakeTest {
  private static final RubricReader READER = Project.rubrics();
  private static final Rubric HW1 = READER.read("hw1");
  private static final String COMMIT = "652280115ebbd46ac4bf35c949a7de54be7c9120";

  /** Written by git 2.56: HEAD is the branch main, which is at {@link #COMMIT}. */
  private static final String REFTABLE =
      """
      UkVGVAEAEAAAAAAAAAAAAQAAAAAAAAACcgAAYQAjSEVBRAAPcmVmcy9oZWFkcy9tYWluAHlyZWZzL2hl
      YWRzL21haW4BZSKAEV671GrEvzXJSafeVL58kSAAABwAADMAAlJFRlQBABAAAAAAAAAAAAEAAAAAAAAA
      AgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABV9kAo
      """;

  private Course course;

  @BeforeEach
  void makeCourse(@TempDir Path folder) throws IOException {
    course = new Course(folder);
  }

  @Test
  void otherWorkIsNamedForReviewOnlyWhenTheWorkLosesPoints() throws IOException {
    course.files(
        "s1/HW1/Makefile", "s1/HW1/Q.java", "s1/HW1-final/Makefile", "s1/HW1-final/Q.java");
    Receipt receipt = course.take("s1").receipt();
    Receipt late =
        receipt.with(
            new Receipt.Stamp(OffsetDateTime.parse("2026-02-01T00:00Z"), "Gradescope"), List.of());

    assertThat(reviews(HW1, receipt, RunResult.Status.WRONG))
        .filteredOn(review -> review.kind().equals("other-work"))
        .singleElement()
        .extracting(Review::reason)
        .isEqualTo(
            "The work in `HW1` was graded, but the hand-in also holds `HW1-final`, which may be"
                + " another version of it.");
    assertThat(reviews(HW1, receipt, RunResult.Status.PASSED)).isEmpty();
    assertThat(reviews(withPenalty(), late, RunResult.Status.PASSED)).isEmpty();
  }

  @Test
  void aLateCommitInAReftableCloneIsReviewedWithAnyGit() throws IOException {
    assertThat(commit()).isEqualTo(COMMIT);
    course.shell(
        "s1/.git",
        "rm -r refs/heads; echo 'ref: refs/heads/.invalid' > HEAD; mkdir reftable; echo 1.ref >"
            + " reftable/tables.list");
    course.file("s1/.git/reftable/1.ref", Base64.getMimeDecoder().decode(REFTABLE));
    boolean gitReadsReftable =
        course
            .shell("..", "git init -q --ref-format=reftable probe && echo yes || true")
            .equals("yes");

    Receipt receipt = course.take("s1").receipt();

    assertThat(receipt.commit()).isEqualTo(gitReadsReftable ? COMMIT : null);
    assertThat(reviews(withPenalty(), receipt, RunResult.Status.PASSED))
        .singleElement()
        .extracting(Review::reason)
        .asString()
        .contains(gitReadsReftable ? "after the deadline" : "git 2.45 or later");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rm -rf .git/objects/??",
        "echo damaged > .git/HEAD",
        "mv .git ../../elsewhere; echo 'gitdir: ../../elsewhere' > .git",
        "mkdir .git/reftable; echo ../HEAD > .git/reftable/tables.list"
      })
  void anUnreadableCommitIsReviewedOnlyWhenLatenessCostsPoints(String damage) throws IOException {
    commit();
    course.shell("s1", damage);

    Receipt receipt = course.take("s1").receipt();

    assertThat(reviews(withPenalty(), receipt, RunResult.Status.PASSED))
        .extracting(Review::kind)
        .containsExactly("commit-unreadable");
    assertThat(reviews(HW1, receipt, RunResult.Status.PASSED)).isEmpty();
  }

  @Test
  void aCloneWithoutCommitsHasNoDateToMiss() throws IOException {
    course.files("s1/Makefile");
    course.shell("s1", "git init -q");

    assertThat(course.take("s1").notes()).isEmpty();
  }

  private String commit() throws IOException {
    course.file("s1/Makefile", new byte[0]);
    return course.shell(
        "s1",
        "git init -q; git add -A; git commit -qm work --date=$GIT_COMMITTER_DATE; git rev-parse"
            + " HEAD");
  }

  private Rubric withPenalty() throws IOException {
    String late = "late: {deadline: 2026-01-10 23:59Z, penalty: 1}\n";
    return READER.read(
        Files.writeString(
                course.base.resolve("rubric.yaml"), Project.read(HW1.source().file()) + late)
            .toString());
  }

  /** The reviews of a submission whose runs all had this result. */
  private static List<Review> reviews(Rubric rubric, Receipt receipt, RunResult.Status status) {
    RunPlan plan = Project.planOf(rubric);
    List<RunResult> runs =
        plan.runs().stream().map(run -> RunResult.unlaunched(run.name(), status, 1)).toList();
    SubmissionResult result =
        new SubmissionResult(
            new SubmissionResult.Conditions("", plan.inputsDigest(), "", "", "", null, null),
            new BuildResult(
                BuildResult.Status.BUILT, false, Duration.ZERO, Duration.ZERO, "", List.of()),
            new TestResults(
                runs, List.of(), new TreeMap<>(), true, Map.of(), Explanation.NONE, Map.of()),
            null,
            null);
    SubmissionRecord record =
        new SubmissionRecord("s1", "", receipt, "", RuleFindings.NONE, result, null);
    return new Scorer(rubric).grade(record, GradeOverride.NONE).reviews();
  }
}
