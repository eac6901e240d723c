package nqgrade.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import nqgrade.model.LateDays;
import nqgrade.results.scoring.Decision;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.Remedy;
import nqgrade.results.scoring.Review;

/**
 * Students who need review for the same reasons. Nobody is in two groups, so every snippet on the
 * page can be pasted into one overrides.yaml without repeating a key.
 *
 * @param earlier the decision that they have in overrides.yaml already, which the snippet takes in
 */
public record ReviewGroup(List<Review> reviews, Decision earlier, List<StudentPage> students) {
  /** The largest group first. */
  static List<ReviewGroup> in(List<StudentPage> students) {
    Map<ReviewGroup, List<StudentPage>> groups = new LinkedHashMap<>();
    for (StudentPage student : students) {
      if (!student.grade().reviews().isEmpty()) {
        groups
            .computeIfAbsent(of(student).with(List.of()), first -> new ArrayList<>())
            .add(student);
      }
    }
    return groups.entrySet().stream()
        .map(group -> group.getKey().with(group.getValue()))
        .sorted(Comparator.comparingInt(group -> -group.students().size()))
        .toList();
  }

  public static ReviewGroup of(StudentPage student) {
    Grade grade = student.grade();
    return new ReviewGroup(grade.reviews(), grade.override().decision(), List.of(student));
  }

  public boolean overridden() {
    return students.stream()
        .anyMatch(
            student -> !student.grade().override().with(LateDays.NONE).equals(GradeOverride.NONE));
  }

  public StudentGroup group() {
    return new StudentGroup(reviews.get(0).reason(), students);
  }

  /** The text for overrides.yaml that settles every review of these students. */
  public String snippet() {
    StringBuilder lines = new StringBuilder(":\n");
    earlier
        .settling(reviews)
        .actions()
        .forEach((key, value) -> lines.append("  " + key + ": " + value + "\n"));
    // Marks alone must not edit the reason, which would confirm an earlier decision.
    boolean decides =
        reviews.stream().anyMatch(review -> !review.remedy().equals(Remedy.GIVE_MARKS));
    String reason = (earlier.reason() + (decides ? " Reviewed by the instructor." : "")).strip();
    lines.append(reason.isEmpty() ? "" : "  reason: " + quoted(reason) + "\n");
    return students.stream()
        .map(student -> quoted(student.grade().id()) + lines + MarkLines.of(student.grade()))
        .collect(Collectors.joining());
  }

  private ReviewGroup with(List<StudentPage> members) {
    return new ReviewGroup(reviews, earlier, members);
  }

  private static String quoted(String text) {
    return YamlText.quoted(text, UTF_8.newEncoder());
  }
}
