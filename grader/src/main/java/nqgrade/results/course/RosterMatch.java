package nqgrade.results.course;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.sheet.IdIndex;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.Roster.Student;
import nqgrade.base.sheet.SheetRow;
import nqgrade.base.text.Warning;
import nqgrade.model.SubmissionRecord;

/**
 * Matches the submissions to the students of the roster, if there is one, and finds who is missing.
 */
final class RosterMatch {
  private final SortedSet<String> handedIn;
  private final Optional<Roster> roster;
  private final Map<String, Student> students;
  private final List<Student> missing;

  RosterMatch(Collection<String> handedIn, Optional<Roster> roster) {
    this.handedIn = new TreeSet<>(handedIn);
    this.roster = roster;
    this.students = roster.map(all -> all.findAll(this.handedIn)).orElse(Map.of());
    Set<Student> present = new HashSet<>(students.values());
    this.missing =
        roster.map(Roster::students).orElse(List.of()).stream()
            .filter(student -> !present.contains(student) && !this.handedIn.contains(student.id()))
            .toList();
  }

  /** Those on the roster who handed in nothing. */
  List<Student> missing() {
    return missing;
  }

  /** Everyone who is listed in grades.csv. */
  List<String> ids() {
    return Stream.concat(handedIn.stream(), missing().stream().map(Student::id)).toList();
  }

  /** The roster's name for a submission, unless the one that it came with is someone else's. */
  String name(SubmissionRecord record) {
    // A record may remain from when a group's number was taken for a student's.
    boolean doubted =
        roster.filter(all -> all.groups().hasGroupNamed(record.name())).isPresent()
            || record.receipt().doubts().stream()
                .anyMatch(doubt -> doubt.code() == FindingCode.NAME_DIFFERS);
    return Optional.ofNullable(students.get(record.id()))
        .map(Student::name)
        .filter(name -> !name.isEmpty() && !doubted)
        .orElse(record.name());
  }

  /** What the roster says of everyone on it, by the id that they are graded by. */
  Map<String, Roster.Listing> listings() {
    Map<String, Roster.Listing> listings = new HashMap<>();
    students.forEach((id, student) -> listings.put(id, roster.orElseThrow().listing(student)));
    missing.forEach(student -> listings.put(student.id(), roster.orElseThrow().listing(student)));
    return listings;
  }

  /** The roster's row for a submission. */
  Optional<SheetRow> rowOf(String id) {
    return Optional.ofNullable(students.get(id))
        .map(student -> roster.orElseThrow().rowOf(student));
  }

  /** For each id in another file, the submissions that it may mean, also by way of the roster. */
  Map<String, List<String>> submissionsOf(List<String> typed) {
    IdIndex<String> index = new IdIndex<>();
    handedIn.forEach(id -> index.add(id, id));
    Map<Student, List<String>> byStudent = new HashMap<>();
    students.forEach(
        (id, student) -> byStudent.computeIfAbsent(student, first -> new ArrayList<>()).add(id));
    Map<String, Student> listed = roster.map(all -> all.findAll(typed)).orElse(Map.of());
    Map<String, List<String>> found = new HashMap<>();
    for (String id : typed) {
      List<String> studentIds = byStudent.getOrDefault(listed.get(id), List.of());
      found.put(
          id, listed.containsKey(id) && studentIds.size() <= 1 ? studentIds : index.matches(id));
    }
    return found;
  }

  /** The id that a student is graded by, from that id or from any that the roster has for them. */
  Optional<String> idOf(String typed) {
    if (ids().contains(typed)) {
      return Optional.of(typed);
    }
    return roster
        .flatMap(all -> all.find(typed))
        .map(
            student ->
                handedIn.stream()
                    .filter(id -> student.equals(students.get(id)))
                    .findFirst()
                    .orElse(student.id()));
  }

  List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>();
    Map<Student, String> first = new HashMap<>();
    for (String id : roster.isPresent() ? handedIn : Set.<String>of()) {
      Student student = students.get(id);
      String other = student == null ? null : first.putIfAbsent(student, id);
      if (student == null) {
        warnings.add(new Warning("submission " + id + " matches nobody on the roster"));
      } else if (other != null) {
        warnings.add(
            new Warning(
                "submissions %s and %s both match %s on the roster"
                    .formatted(other, id, student.id())));
      }
    }
    return warnings;
  }
}
