package nqgrade.results.course;

import static nqgrade.testing.SimulatedClass.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.Warning;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;
import nqgrade.results.scoring.ReferenceDoubts;
import nqgrade.sandbox.Outcome;
import nqgrade.testing.Doubler;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.DoublingRubric.InputSet;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.Project;
import nqgrade.testing.SimulatedClass;

/** The reference is right, or the instructor is told. */
class SuspectTestsTest {
  private static final String WITH_REFERENCE = "material: {reference: reference}\n";

  private ScratchFolder scratch;
  private Path root;
  private SimulatedClass course;

  @BeforeTry
  void makeAFolder() throws IOException {
    scratch = ScratchFolder.create();
    root = scratch.newFolder();
    course = Doubler.classIn(root);
    Doubler.RIGHT.writeTo(root.resolve("reference"));
  }

  @AfterTry
  void removeTheFolder() throws IOException {
    scratch.close();
  }

  @Property(seed = "21", tries = 30, shrinking = ShrinkingMode.OFF)
  void aMistakenAnswerNeverCostsPointsWithoutAReview(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    DoublingRubric rubric = new DoublingRubric(random);
    rubric.more = WITH_REFERENCE + "rules: {example: deduct 1}";
    rubric.writeTo(root);
    Doubler.RIGHT.writeTo(root.resolve("class/right"));
    Doubler.random(random, rubric.inputs()).writeTo(root.resolve("class/faulty"));
    Map<String, BigDecimal> deserved = new HashMap<>();
    for (Grade grade : course.grade().grades()) {
      assertThat(ReferenceDoubts.areOpenFor(grade)).isFalse();
      deserved.put(grade.id(), grade.score());
    }
    List<Integer> inputs = rubric.inputs();
    int mistaken =
        random.nextInt(5) == 0 ? DoublingRubric.EXAMPLE : inputs.get(random.nextInt(inputs.size()));
    rubric.mistaken.add(mistaken);
    rubric.writeTo(root);
    // A reference that hangs may never be given the mistaken input.
    boolean hangs = random.nextBoolean();
    if (hangs) {
      new Doubler(Map.of(inputs.get(0), Doubler.Fault.HANG)).writeTo(root.resolve("reference"));
    }

    ClassGrades graded = course.grade();

    for (Grade grade : graded.grades()) {
      if (grade.score().compareTo(deserved.get(grade.id())) < 0) {
        assertThat(ReferenceDoubts.areOpenFor(grade)).isTrue();
        assertThat(graded.warnings().get(0).text())
            .contains(
                "the reference solution fails " + (hangs ? "" : "input \"" + mistaken + "\""));
      }
    }
  }

  @Example
  void onlyThoseWhoLoseOnTheSameCaseNeedReviewAndTheReferenceIsRunOnce() throws IOException {
    sharedPoints(WITH_REFERENCE).writeTo(root);
    Doubler.wrongOn(11).writeTo(root.resolve("reference"));
    Doubler.wrongOn(11).writeTo(root.resolve("class/same"));
    Doubler.wrongOn(12).writeTo(root.resolve("class/other"));

    ClassGrades graded = course.grade();

    assertThat(lines(graded)).containsExactly("other 2 graded", "same 2 needs-review");
    assertThat(graded.warnings())
        .map(Warning::text)
        .containsExactly(
            "the reference solution fails input \"11\" of set `secret`, so the rubric or the"
                + " reference is wrong; `nqgrade verify` shows how. 1 student lost points where it"
                + " does, and needs review.");
    assertThat(graded.examined()).isEqualTo(2);
    assertThat(Project.read(root.resolve("results/feedback/same.txt"))).doesNotContain("11");
    assertThat(Project.read(root.resolve("results/records/same.json"))).contains("needs-review");
    assertThat(course.outgoing().grades().get(1).status()).isEqualTo("needs-review");

    Project.write(root.resolve("results/overrides.yaml"), "same: {accept: true, reason: Seen.}");
    assertThat(lines(course.grade())).contains("same 2 graded");
    assertThat(course.workspace().builds()).isEqualTo(3);
  }

  @Example
  void anEarlierAcceptanceDoesNotSettleIt() throws IOException {
    sharedPoints(WITH_REFERENCE).writeTo(root);
    Doubler.wrongOn(11).writeTo(root.resolve("class/same"));
    course.grade();
    Project.write(root.resolve("results/overrides.yaml"), "same: {accept: true, reason: Seen.}");
    Doubler.wrongOn(11).writeTo(root.resolve("reference"));

    assertThat(lines(course.grade())).containsExactly("same 2 needs-review");
  }

  @Example
  void norDoesAcceptingALossOnAnotherCase() throws IOException {
    DoublingRubric rubric = sharedPoints(WITH_REFERENCE);
    rubric.mistaken.add(11);
    rubric.writeTo(root);
    Doubler.RIGHT.writeTo(root.resolve("class/right"));
    course.grade();
    Project.write(root.resolve("results/overrides.yaml"), "right: {accept: true, reason: Seen.}");
    assertThat(lines(course.grade())).containsExactly("right 2 graded");

    rubric.mistaken.add(12);
    rubric.writeTo(root);
    assertThat(lines(course.grade())).containsExactly("right 1 needs-review");
  }

  @Example
  void aCaseThatTheReferenceNeverReachedIsInDoubtToo() throws IOException {
    DoublingRubric rubric = sharedPoints(WITH_REFERENCE);
    rubric.sets.add(new InputSet("later", List.of(20), false, false));
    rubric.tiers.set(0, new DoublingRubric.Tier(BigDecimal.TEN, rubric.sets, false));
    rubric.mistaken.add(20);
    rubric.writeTo(root);
    new Doubler(Map.of(10, Doubler.Fault.HANG)).writeTo(root.resolve("reference"));
    Doubler.RIGHT.writeTo(root.resolve("class/right"));

    assertThat(ReferenceDoubts.areOpenFor(course.grade().grades().get(0))).isTrue();
  }

  @Example
  void aRuleThatTheReferenceBreaksTooNeedsReview() throws IOException {
    sharedPoints(WITH_REFERENCE + "rules: {files: {consequence: deduct 1, names: [REDME]}}")
        .writeTo(root);
    Doubler.RIGHT.writeTo(root.resolve("class/right"));

    ClassGrades graded = course.grade();
    assertThat(lines(graded)).containsExactly("right 2 needs-review");
    assertThat(graded.warnings().get(0).text()).contains("fails the rule `files`");
  }

  @Example
  void aReferenceThatIsNotThereIsNamedOnceItIsNeeded() throws IOException {
    sharedPoints("material: {reference: solution}").writeTo(root);
    Doubler.RIGHT.writeTo(root.resolve("class/right"));
    assertThat(course.grade().warnings()).isEmpty();

    Doubler.wrongOn(11).writeTo(root.resolve("class/wrong"));
    assertThat(course.grade().warnings().get(0).text()).startsWith("there is no folder `solution`");
  }

  @Example
  void theReferenceIsNotRunForAClassWithFullMarks() throws IOException {
    sharedPoints(WITH_REFERENCE).writeTo(root);
    Doubler.RIGHT.writeTo(root.resolve("class/right"));

    assertThat(course.grade().warnings()).isEmpty();
    assertThat(course.workspace().builds()).isOne();
  }

  @Example
  void aBuildThatTheReferenceFailsTooNeedsReview() throws IOException {
    sharedPoints(WITH_REFERENCE).writeTo(root);
    Doubler.RIGHT.writeTo(root.resolve("class/right"));
    course.workspace().building(files -> FakeWorkspace.ended(Outcome.Ending.EXITED, 2, "no"));

    ClassGrades graded = course.grade();

    assertThat(lines(graded)).containsExactly("right 0 needs-review");
    assertThat(graded.warnings().get(0).text())
        .startsWith("the reference solution fails the build");
  }

  @Example
  void withoutAReferenceACaseThatFiveStudentsAllFailIsNamed() throws IOException {
    DoublingRubric rubric = sharedPoints("");
    rubric.mistaken.add(12);
    rubric.writeTo(root);
    for (String id : List.of("a", "b", "c", "d")) {
      Doubler.wrongOn(10).writeTo(root.resolve("class/" + id));
    }
    assertThat(course.grade().warnings()).isEmpty();

    Doubler.wrongOn(10).writeTo(root.resolve("class/e"));
    Doubler.RIGHT.writeTo(root.resolve("class/f"));
    ClassGrades graded = course.grade();

    assertThat(graded.warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .startsWith("no student passed input \"12\" of set `secret`, so");
    assertThat(graded.with(GradeStatus.GRADED)).hasSize(6);
  }

  /** A point for each of the hidden inputs 10, 11 and 12. */
  private static DoublingRubric sharedPoints(String more) {
    InputSet secret = new InputSet("secret", List.of(10, 11, 12), true, false);
    DoublingRubric rubric = DoublingRubric.sharing("3", secret);
    rubric.more = more;
    return rubric;
  }
}
