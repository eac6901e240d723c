package nqgrade.output.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.Assessment;
import nqgrade.grading.assessment.TierResult;
import nqgrade.output.report.boards.FailureMap;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.scoring.ClassRemedy;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;

/** What report.html says of the class as a whole. */
public final class ClassPage {

  private static final int MOST_UNFINISHED_NAMED = 10;

  private final ClassGrades graded;
  private final List<String> unfinished;
  private final List<StudentPage> students;
  private final Mistakes mistakes;

  ClassPage(ClassGrades graded, List<String> unfinished, Map<String, WorkView> work)
      throws IOException {
    this.graded = graded;
    this.unfinished = unfinished;
    List<Grade> grades = new ArrayList<>(graded.grades());
    grades.sort(Comparator.comparing(Grade::id, IdOrder.natural()));
    students = new ArrayList<>();
    for (Grade grade : grades) {
      Roster.Listing listing = graded.listings().getOrDefault(grade.id(), Roster.Listing.NONE);
      students.add(
          new StudentPage(students.size(), grade, listing, work.get(grade.id()), graded.rubric()));
    }
    mistakes = Mistakes.of(students, graded.rubric().assessment());
  }

  public String title() {
    return graded.rubric().title();
  }

  public boolean isFinished() {
    return unfinished.isEmpty();
  }

  /** Such as "2 submissions: a and b". */
  public String stillToCome() {
    return Words.count(unfinished.size(), "submission")
        + ": "
        + Words.andAtMost(
            MOST_UNFINISHED_NAMED, unfinished.stream().sorted(IdOrder.natural()).toList());
  }

  public List<StudentPage> students() {
    return students;
  }

  public List<Warning> warnings() {
    return graded.warnings();
  }

  public Feedback feedback() {
    return new Feedback(graded.rubric());
  }

  public Assessment assessment() {
    return graded.rubric().assessment();
  }

  public List<Grade> grades() {
    return graded.grades();
  }

  public boolean hasNames() {
    return students.stream().anyMatch(student -> !student.name().isEmpty());
  }

  /** The roster's sections, in order. */
  public List<String> sections() {
    return students.stream()
        .map(StudentPage::section)
        .filter(section -> !section.isEmpty())
        .distinct()
        .sorted(IdOrder.natural())
        .toList();
  }

  /** One flag for all that the reviews offer to forgive; empty unless they offer several. */
  public String flagForgivingAll() {
    List<List<String>> offers =
        students.stream()
            .map(StudentPage::grade)
            .flatMap(grade -> grade.reviews().stream())
            .flatMap(review -> review.forClass().stream())
            .filter(ClassRemedy.Forgive.class::isInstance)
            .map(remedy -> ((ClassRemedy.Forgive) remedy).rules())
            .distinct()
            .toList();
    return offers.size() < 2
        ? ""
        : graded.rubric().forgivingFlag(offers.stream().flatMap(List::stream).toList());
  }

  public int count(GradeStatus status) {
    return graded.with(status).size();
  }

  /** The number of students, the median and mean, and the policy that flags may have changed. */
  public String overview() {
    List<String> facts = new ArrayList<>(List.of(Words.count(students.size(), "student")));
    List<BigDecimal> scores = graded.scores();
    int count = scores.size();
    if (count > 0) {
      facts.add("median " + mean(List.of(scores.get((count - 1) / 2), scores.get(count / 2))));
      facts.add(
          "mean "
              + mean(scores)
              + " out of "
              + Amounts.points(graded.rubric().policy().fullScore()));
    }
    facts.add("time limit " + Amounts.duration(graded.rubric().assessment().timeLimit()));
    if (!graded.rubric().policy().forgiven().isEmpty()) {
      facts.add("forgiven for all: " + Words.and(graded.rubric().policy().forgiven()));
    }
    return String.join(" \u00b7 ", facts);
  }

  /** The students whom we failed to grade, by cause. */
  public List<StudentGroup> errors() {
    return StudentGroup.commonestFirst(
        students,
        student ->
            student.grade().status() == GradeStatus.ERROR
                ? List.of(student.grade().summary())
                : List.of());
  }

  public List<ReviewGroup> reviews() {
    return ReviewGroup.in(students);
  }

  public Histogram histogram() {
    return Histogram.of(students, graded.rubric().policy().fullScore());
  }

  /** Who passed each tier or part, in the rubric's order. */
  public List<StudentGroup> tierResults() {
    Map<String, List<StudentPage>> passed = new LinkedHashMap<>();
    for (StudentPage student : students) {
      for (TierResult tierResult : student.tierResults()) {
        List<StudentPage> members =
            passed.computeIfAbsent(label(tierResult), first -> new ArrayList<>());
        if (tierResult.passed()) {
          members.add(student);
        }
      }
    }
    return StudentGroup.listed(passed);
  }

  public Mistakes mistakes() {
    return mistakes;
  }

  public List<FailureMap> maps() {
    return FailureMap.of(students.stream().map(StudentPage::testResults).toList());
  }

  private static String label(TierResult tierResult) {
    String points = Amounts.points(tierResult.points());
    return tierResult.name() + " (" + points + (points.equals("1") ? " point)" : " points)");
  }

  private static String mean(List<BigDecimal> scores) {
    return Amounts.points(
        scores.stream()
            .reduce(BigDecimal.ZERO, BigDecimal::add)
            .divide(BigDecimal.valueOf(scores.size()), 2, RoundingMode.HALF_UP));
  }
}
