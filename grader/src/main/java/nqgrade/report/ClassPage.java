package nqgrade.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import nqgrade.course.ClassGrades;
import nqgrade.finding.Finding;
import nqgrade.rubric.RunPlan;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Standing;
import nqgrade.scoring.Status;
import nqgrade.text.Amounts;
import nqgrade.text.Words;

/** What report.html says of the class as a whole. */
public final class ClassPage {
  private final ClassGrades graded;
  private final List<StudentPage> students;
  private final Mistakes mistakes;

  ClassPage(ClassGrades graded) throws IOException {
    this.graded = graded;
    List<Grade> grades = graded.grades();
    students =
        IntStream.range(0, grades.size()).mapToObj(i -> new StudentPage(i, grades.get(i))).toList();
    mistakes = Mistakes.of(students);
  }

  public String title() {
    return graded.rubric().title();
  }

  public List<StudentPage> students() {
    return students;
  }

  public List<String> warnings() {
    return graded.warnings();
  }

  public Feedback feedback() {
    return new Feedback(graded.rubric());
  }

  /** Whether the score is the best of some tiers, and not a sum of parts. */
  public boolean hasTiers() {
    return graded.rubric().assessment() instanceof RunPlan;
  }

  public boolean hasNames() {
    return students.stream().anyMatch(student -> !student.name().isEmpty());
  }

  public int count(Status status) {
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
              + Amounts.points(graded.rubric().assessment().maxScore()));
    }
    facts.add("time limit " + Amounts.duration(graded.rubric().assessment().timeLimit()));
    if (!graded.rubric().forgiven().isEmpty()) {
      facts.add("forgiven for all: " + Words.and(graded.rubric().forgiven()));
    }
    return String.join(" \u00b7 ", facts);
  }

  /** The students whom we failed to grade, by cause. */
  public List<Cohort> errors() {
    return Cohort.commonestFirst(
        students,
        student ->
            student.grade().status() == Status.ERROR
                ? List.of(student.grade().summary())
                : List.of());
  }

  public List<ReviewGroup> reviews() {
    return ReviewGroup.in(students);
  }

  public Histogram histogram() {
    return Histogram.of(students, graded.rubric().assessment().maxScore());
  }

  /** Who passed each tier or part, in the rubric's order. */
  public List<Cohort> standings() {
    Map<String, List<StudentPage>> passed = new LinkedHashMap<>();
    for (StudentPage student : students) {
      for (Standing standing : student.standings()) {
        List<StudentPage> members =
            passed.computeIfAbsent(label(standing), first -> new ArrayList<>());
        if (standing.passed()) {
          members.add(student);
        }
      }
    }
    return Cohort.listed(passed);
  }

  public Mistakes mistakes() {
    return mistakes;
  }

  public List<ClassMap> maps() {
    return ClassMap.of(students);
  }

  /** The size of every board on the page; each has one grid that its pictures share. */
  public SortedSet<Integer> boardSizes() {
    SortedSet<Integer> sizes = new TreeSet<>();
    for (StudentPage student : students) {
      sizes.addAll(student.performance().pins().keySet());
      for (Finding finding : student.grade().findings()) {
        finding.figures().forEach(figure -> sizes.add(figure.rows().size()));
      }
    }
    return sizes;
  }

  private static String label(Standing standing) {
    String points = Amounts.points(standing.points());
    return standing.name() + " (" + points + (points.equals("1") ? " point)" : " points)");
  }

  private static String mean(List<BigDecimal> scores) {
    return Amounts.points(
        scores.stream()
            .reduce(BigDecimal.ZERO, BigDecimal::add)
            .divide(BigDecimal.valueOf(scores.size()), 2, RoundingMode.HALF_UP));
  }
}
