package nqgrade.results.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.model.GradeRow;
import nqgrade.testing.Doubler;
import nqgrade.testing.Doubler.Fault;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.DoublingRubric.InputSet;
import nqgrade.testing.Project;
import nqgrade.testing.SimulatedClass;

/** A regrade gives what a fresh grading gives, and nothing stale leaves the results folder. */
class RegradePropertiesTest {
  private static final List<String> IDS = List.of("a", "b", "c", "d", "e", "f");
  private static final List<String> CONSEQUENCES = List.of("note", "deduct 1", "zero");
  private static final int EDITS_OF_THE_TIERS = 5;
  private static final int EDITS_OF_THE_COURSE = 11;

  private final Map<String, String> sections = new TreeMap<>();
  private final Map<String, String> overrides = new TreeMap<>();
  private Random random;
  private Path root;
  private DoublingRubric rubric;

  @Property(seed = "31", tries = 12, shrinking = ShrinkingMode.OFF)
  void afterAnyEditsARegradeEqualsAFreshGrading(@ForAll long seed) throws IOException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      SimulatedClass course = start(seed, scratch);
      for (int round = 0; round < 4; round++) {
        // Most edits make everything run again, and would hide one of the tiers that does not.
        edit(random.nextInt(random.nextBoolean() ? EDITS_OF_THE_TIERS : EDITS_OF_THE_COURSE));
        if (random.nextInt(3) == 0) {
          randomProgram().writeTo(root.resolve(pick(List.of("reference", "class/" + pick(IDS)))));
        }
        if (random.nextInt(4) == 0) {
          gradeOne(course);
        }
        List<String> regraded = files(course.grade());

        assertThat(regraded)
            .as(Project.read(root.resolve("rubric.yaml")))
            .isEqualTo(files(course.gradeFresh()));
      }
    }
  }

  @Property(seed = "32", tries = 30, shrinking = ShrinkingMode.OFF)
  void afterAnEditOfTheCourseOnlyGradesThatStillHoldGoOut(@ForAll long seed) throws IOException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      SimulatedClass course = start(seed, scratch);
      assertThat(outgoing(course)).isPresent();
      edit(random.nextInt(EDITS_OF_THE_COURSE));
      if (random.nextInt(3) == 0) {
        gradeOne(course);
      }
      List<GradeRow> outgoing = new ArrayList<>(outgoing(course).orElse(List.of()));
      outgoing.removeIf(grade -> grade.status().equals(GradeRow.OUT_OF_DATE));

      course.gradeFresh();

      assertThat(course.outgoing().grades()).containsAll(outgoing);
    }
  }

  /** A stall in a set with a budget is followed up only while a tier rests on that set. */
  @Example
  void aNewTierFindsTheStallThatDidNotMatterBefore() throws IOException {
    InputSet right = new InputSet("right", List.of(10), false, false);
    InputSet wrong = new InputSet("wrong", List.of(20), false, false);
    InputSet stalls = new InputSet("stalls", List.of(30, 31, 32), false, true);
    DoublingRubric tiers = DoublingRubric.sharing("5", right);
    tiers.sets.addAll(List.of(wrong, stalls));
    tiers.tiers.add(new DoublingRubric.Tier(BigDecimal.TEN, List.of(right, wrong, stalls), false));
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path folder = scratch.newFolder();
      tiers.writeTo(folder);
      new Doubler(Map.of(20, Fault.WRONG, 32, Fault.HANG)).writeTo(folder.resolve("class/a"));
      SimulatedClass course = Doubler.classIn(folder);
      assertThat(SimulatedClass.lines(course.grade())).containsExactly("a 5 graded");

      tiers.tiers.add(new DoublingRubric.Tier(new BigDecimal(8), List.of(right, stalls), false));
      tiers.writeTo(folder);

      assertThat(SimulatedClass.lines(course.grade())).containsExactly("a 5 needs-review");
    }
  }

  private SimulatedClass start(long seed, ScratchFolder scratch) throws IOException {
    random = new Random(seed);
    root = scratch.newFolder();
    rubric = new DoublingRubric(random);
    sections.putAll(Map.of("material", "{reference: reference}", "rules", rules()));
    sections.keySet().retainAll(List.of("material", "rules"));
    overrides.clear();
    Doubler.RIGHT.writeTo(root.resolve("reference"));
    IDS.forEach(id -> randomProgram().writeTo(root.resolve("class/" + id)));
    Project.write(root.resolve("times.csv"), "id,time\na,2027-01-02 12:00\nb,2027-01-05 12:00\n");
    writeCourse();
    SimulatedClass course = Doubler.classIn(root);
    course.flag(GradingSettings.TIMES, root.resolve("times.csv"));
    course.grade();
    return course;
  }

  /** One edit of the rubric, its material or the overrides, that keeps the inputs as they are. */
  private void edit(int kind) {
    int tier = random.nextInt(rubric.tiers.size());
    DoublingRubric.Tier old = rubric.tiers.get(tier);
    switch (kind) {
      case 0 -> rubric.tiers.add(rubric.randomTier(random));
      case 1 -> rubric.tiers.set(tier, rubric.randomTier(random));
      case 2 ->
          rubric.tiers.set(
              tier,
              new DoublingRubric.Tier(DoublingRubric.randomPoints(random), old.sets(), old.each()));
      case 3 -> Collections.shuffle(rubric.tiers, random);
      case 4 -> rubric.sum = !rubric.sum;
      case 5 -> rubric.allAtOnce = !rubric.allAtOnce;
      case 6 -> rubric.runTime = pick(List.of("50ms", "1s", "20s"));
      case 7 -> rubric.mistaken.add(pick(inputs()));
      case 8 -> sections.put("rules", rules());
      case 9 ->
          sections.put(
              "late",
              "{deadline: 2027-01-0%d 23:59, penalty: 1, per: 1d}"
                  .formatted(1 + random.nextInt(5)));
      default ->
          overrides.put(
              pick(IDS),
              pick(
                  List.of(
                      "adjust: 1",
                      "accept: true",
                      "score: 3",
                      "extension: 1d",
                      "forgive: example")));
    }
    writeCourse();
  }

  private String rules() {
    return "{example: %s, files: {consequence: %s, names: [%s]}}"
        .formatted(pick(CONSEQUENCES), pick(CONSEQUENCES), pick(List.of("run.sh", "README")));
  }

  private void writeCourse() {
    rubric.more = "";
    sections.forEach((key, value) -> rubric.more += key + ": " + value + "\n");
    rubric.writeTo(root);
    StringBuilder entries = new StringBuilder();
    overrides.forEach((id, action) -> entries.append(id + ": {" + action + ", reason: Why.}\n"));
    Project.write(root.resolve("results/overrides.yaml"), entries.toString());
  }

  private Doubler randomProgram() {
    return Doubler.random(random, inputs());
  }

  private List<Integer> inputs() {
    List<Integer> inputs = new ArrayList<>(rubric.inputs());
    inputs.addAll(Collections.nCopies(2, DoublingRubric.EXAMPLE));
    return inputs;
  }

  private void gradeOne(SimulatedClass course) throws IOException {
    try {
      course.grade(pick(IDS));
    } catch (InputException refused) {
      assertThat(refused).hasMessageStartingWith("--only cannot keep the grade");
    }
  }

  /** Empty if the results are refused. */
  private static Optional<List<GradeRow>> outgoing(SimulatedClass course) throws IOException {
    try {
      return Optional.of(course.outgoing().grades());
    } catch (InputException refused) {
      assertThat(refused).hasMessageEndingWith("run `nqgrade grade` again first");
      return Optional.empty();
    }
  }

  /** The warnings, grades.csv and all the feedback. */
  private List<String> files(ClassGrades graded) throws IOException {
    List<String> texts = new ArrayList<>(graded.warnings().stream().map(Warning::text).toList());
    texts.add(Project.read(root.resolve("results/grades.csv")));
    Trees.children(root.resolve("results/feedback")).forEach(file -> texts.add(Project.read(file)));
    return texts;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
