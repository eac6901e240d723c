package nqgrade.output.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Some students with something in common, to which the page can narrow its table. */
public record StudentGroup(String label, List<StudentPage> students) {
  /** A group for each label that any student has, the largest first. */
  static List<StudentGroup> commonestFirst(
      List<StudentPage> students, Function<StudentPage, List<String>> labels) {
    Map<String, List<StudentPage>> members = new TreeMap<>();
    for (StudentPage student : students) {
      for (String label : new HashSet<>(labels.apply(student))) {
        members.computeIfAbsent(label, first -> new ArrayList<>()).add(student);
      }
    }
    return listed(members).stream()
        .sorted(Comparator.comparingInt(StudentGroup::size).reversed())
        .toList();
  }

  static List<StudentGroup> listed(Map<String, List<StudentPage>> members) {
    return members.entrySet().stream()
        .map(entry -> new StudentGroup(entry.getKey(), entry.getValue()))
        .toList();
  }

  public int size() {
    return students.size();
  }

  /** The students' numbers, for the page's script. */
  public String numbers() {
    StringBuilder numbers = new StringBuilder();
    students.forEach(student -> numbers.append(student.number()).append(' '));
    return numbers.toString().strip();
  }

  /** The length of a bar, rounded up so that one student in a thousand still shows. */
  public static int percent(int part, int whole) {
    return whole == 0 ? 0 : (100 * part + whole - 1) / whole;
  }
}
