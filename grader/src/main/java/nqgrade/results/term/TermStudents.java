package nqgrade.results.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Warning;
import nqgrade.intake.tree.FileNames;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;

/** Finds each student in every assignment, whatever id its platform gave them there. */
final class TermStudents {
  /**
   * One student, with the ids that each assignment has for them: usually one, but perhaps none or
   * several.
   */
  record Member(String id, String name, List<List<String>> ids) {}

  private final Optional<Roster> roster;
  private final int assignments;
  private final Map<String, Member> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Warning> warnings = new ArrayList<>();

  TermStudents(Optional<Roster> roster, List<ClassGrades> classes) {
    this.roster = roster;
    assignments = classes.size();
    roster.ifPresent(
        all -> all.students().forEach(student -> member(student.id(), student.name())));
    for (int index = 0; index < assignments; index++) {
      add(index, classes.get(index));
    }
  }

  List<Member> members() {
    return List.copyOf(members.values());
  }

  List<Warning> warnings() {
    return warnings;
  }

  private void add(int index, ClassGrades graded) {
    Map<String, Roster.Student> byOwnId =
        roster
            .map(all -> all.findAll(graded.grades().stream().map(Grade::id).toList()))
            .orElse(Map.of());
    if (roster.isEmpty()
        && !members.isEmpty()
        && !graded.grades().isEmpty()
        && graded.grades().stream().map(Grade::id).noneMatch(members::containsKey)) {
      warnings.add(
          new Warning(
              "no id in "
                  + graded.rubric().title()
                  + " occurs in an earlier assignment, so its students got lines and late days of"
                  + " their own; to match them, give the term a `roster` with all their ids"));
    }
    List<String> strangers = new ArrayList<>();
    for (Grade grade : graded.grades()) {
      Optional<Roster.Student> student =
          byOtherIds(grade, graded).or(() -> Optional.ofNullable(byOwnId.get(grade.id())));
      if (student.isPresent()) {
        member(student.get().id(), "").ids().get(index).add(grade.id());
      } else if (roster.isEmpty() || grade.status() != GradeStatus.MISSING) {
        member(grade.id(), grade.name()).ids().get(index).add(grade.id());
        strangers.add(grade.id());
      }
    }
    if (roster.isPresent() && !strangers.isEmpty()) {
      warnings.add(
          new Warning(
              "in %s, %s matched nobody on the term's roster, and got a line of their own; if that is a student's other id, add it to the roster"
                  .formatted(graded.rubric().title(), FileNames.shown(strangers))));
    }
  }

  /**
   * By the logins and addresses on the assignment's own roster. They come first, as a platform's
   * number, such as Moodle's for a participant, may be another student's campus id.
   */
  private Optional<Roster.Student> byOtherIds(Grade grade, ClassGrades graded) {
    List<Roster.Student> found =
        graded.listings().getOrDefault(grade.id(), Roster.Listing.NONE).ids().stream()
            .filter(id -> !id.matches("\\d+") || !id.equals(grade.id()))
            .flatMap(id -> roster.flatMap(all -> all.find(id)).stream())
            .distinct()
            .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  private Member member(String id, String name) {
    return members.computeIfAbsent(
        id,
        first ->
            new Member(
                id,
                name,
                Stream.<List<String>>generate(ArrayList::new).limit(assignments).toList()));
  }
}
