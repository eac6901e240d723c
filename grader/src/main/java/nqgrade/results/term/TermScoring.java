package nqgrade.results.term;

import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.InputException;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.intake.tree.FileNames;
import nqgrade.model.LateDays;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.course.FinishedResults;
import nqgrade.results.course.GradingSettings;
import nqgrade.results.course.StoredClass;
import nqgrade.results.course.UnwrittenGrades;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;

/**
 * Scores a term from its results folders, and runs no student code. All the folders are claimed and
 * found to be current before any is written.
 */
public final class TermScoring implements Closeable {
  private final TermFile term;
  private final List<FinishedResults> claimed = new ArrayList<>();
  private final List<StoredClass> stored = new ArrayList<>();
  private final List<ClassGrades> classes = new ArrayList<>();

  private TermScoring(TermFile term) {
    this.term = term;
  }

  /** Refuses with every folder that is locked, unfinished or out of date. */
  public static TermScoring open(TermFile term, RubricReader reader) throws IOException {
    TermScoring scoring = new TermScoring(term);
    try {
      scoring.claimAll(reader);
      return scoring;
    } catch (IOException | RuntimeException e) {
      scoring.close();
      throw e;
    }
  }

  /** Spends the late days, and rewrites each assignment in which that changes anything. */
  public TermGrades score(UnwrittenGrades.ReportWriter reports) throws IOException {
    TermStudents students = new TermStudents(roster(), classes);
    List<Map<String, LateDays>> spent = lateDays(students);
    for (int index = 0; index < classes.size(); index++) {
      classes.set(index, stored.get(index).spend(spent.get(index), classes.get(index), reports));
    }
    return new TermGrades(
        term.title(), term.lateDays(), assignments(), resultsOf(students), students.warnings());
  }

  @Override
  public void close() throws IOException {
    for (FinishedResults results : claimed) {
      results.close();
    }
  }

  /** The term's own, or else the first that an assignment was graded with. */
  private Optional<Roster> roster() throws IOException {
    Optional<Roster> roster = term.roster();
    for (TermFile.Entry entry : term.assignments()) {
      if (roster.isEmpty()) {
        roster =
            GradingSettings.savedPath(
                    ResultsFolder.existing(entry.results()), GradingSettings.ROSTER)
                .map(Roster::read);
      }
    }
    return roster;
  }

  private void claimAll(RubricReader reader) throws IOException {
    List<String> refusals = new ArrayList<>();
    for (TermFile.Entry entry : term.assignments()) {
      try {
        FinishedResults finished =
            FinishedResults.exclusive(ResultsFolder.existing(entry.results()), reader);
        claimed.add(finished);
        StoredClass one = finished.storedClass();
        if (!one.leftOut().isEmpty()) {
          throw new InputException(
              "--only has left "
                  + FileNames.shown(one.leftOut())
                  + " ungraded; grade again without it");
        }
        stored.add(one);
        classes.add(finished.currentGrades(one));
      } catch (InputException e) {
        refusals.add("\n  " + entry.results() + ": " + e.getMessage());
      }
    }
    if (!refusals.isEmpty()) {
      throw new InputException(
          "nothing was written, as these results cannot be used:" + String.join("", refusals));
    }
  }

  /** For each assignment, by the ids that it has. */
  private List<Map<String, LateDays>> lateDays(TermStudents students) {
    List<Map<String, LateDays>> spent =
        Stream.<Map<String, LateDays>>generate(TreeMap::new).limit(classes.size()).toList();
    for (TermGrades.Student student :
        term.lateDays() == 0 ? List.<TermGrades.Student>of() : resultsOf(students)) {
      List<LateDaySpending.Graded> grades = new ArrayList<>();
      for (int index = 0; index < classes.size(); index++) {
        for (Grade grade : student.results().get(index).grade().stream().toList()) {
          grades.add(new LateDaySpending.Graded(index, grade, classes.get(index).rubric()));
        }
      }
      LateDaySpending.of(
          grades,
          term.lateDays(),
          (graded, days) -> spent.get(graded.assignment()).put(graded.grade().id(), days));
    }
    return spent;
  }

  private List<TermGrades.Assignment> assignments() {
    Set<String> titles = new HashSet<>();
    List<TermGrades.Assignment> assignments = new ArrayList<>();
    for (TermFile.Entry entry : term.assignments()) {
      Rubric rubric = classes.get(assignments.size()).rubric();
      String title =
          titles.add(rubric.title())
              ? rubric.title()
              : rubric.title() + " (" + (assignments.size() + 1) + ")";
      assignments.add(new TermGrades.Assignment(title, entry.weight(), entry.results(), rubric));
    }
    return assignments;
  }

  private List<TermGrades.Student> resultsOf(TermStudents students) {
    List<TermGrades.Assignment> assignments = assignments();
    List<Map<String, Grade>> byId =
        classes.stream()
            .map(
                graded ->
                    graded.grades().stream().collect(Collectors.toMap(Grade::id, grade -> grade)))
            .toList();
    Comparator<Grade> highestFirst =
        Comparator.comparing((Grade grade) -> grade.status() == GradeStatus.MISSING)
            .thenComparing(
                grade -> Objects.requireNonNullElse(grade.score(), BigDecimal.ZERO).negate());
    return students.members().stream()
        .map(
            member ->
                new TermGrades.Student(
                    member.id(),
                    member.name(),
                    IntStream.range(0, classes.size())
                        .mapToObj(
                            index ->
                                new TermGrades.Result(
                                    assignments.get(index),
                                    member.ids().get(index).stream()
                                        .map(id -> Objects.requireNonNull(byId.get(index).get(id)))
                                        .sorted(highestFirst)
                                        .toList()))
                        .toList()))
        .toList();
  }
}
