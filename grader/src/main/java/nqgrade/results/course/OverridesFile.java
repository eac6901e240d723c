package nqgrade.results.course;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.LateDays;
import nqgrade.results.scoring.Decision;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.ManualMarks;

/** The instructor's overrides.yaml, as it is read. */
public final class OverridesFile {
  /** The keys that decide something, and so need a reason. */
  public static final List<String> ACTIONS =
      List.of("score", "adjust", "extension", "forgive", "accept");

  /** One student's override, with its place for messages. */
  record Entry(YamlValue place, GradeOverride override) {
    String id() {
      return place.key();
    }

    /** Changes when the instructor edits the decision or its reason; not with marks or a note. */
    String digest() {
      return DecisionDigest.of(override.decision());
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  public OverridesFile(YamlValue root, Rubric rubric) {
    for (YamlValue student : root.requireFirstFormat().entries()) {
      if (student.isMapping() || !student.key().equals("format")) {
        entries.add(new Entry(student, override(student, rubric)));
      }
    }
  }

  /** Each override under the id that its student is graded by; an unknown id is an error. */
  Map<String, Entry> byStudent(RosterMatch rosterMatch) {
    Map<String, Entry> found = new LinkedHashMap<>();
    for (Entry entry : entries) {
      String id =
          rosterMatch
              .idOf(entry.id())
              .orElseThrow(
                  () -> entry.place().error(Words.unknown("id", entry.id(), rosterMatch.ids())));
      Entry earlier = found.put(id, entry);
      if (earlier != null) {
        throw entry
            .place()
            .error(
                "`%s` is the same student as `%s`; keep one override"
                    .formatted(entry.id(), earlier.id()));
      }
    }
    return found;
  }

  private static GradeOverride override(YamlValue student, Rubric rubric) {
    student.allow(ACTIONS, "reason", "marks", "comments", "note", "by", "at");
    boolean decides = ACTIONS.stream().anyMatch(action -> student.find(action).isPresent());
    ManualMarks marks = MarksReader.read(student, rubric.policy().manual());
    String note = student.find("note").map(YamlValue::text).orElse("");
    if (!decides && marks.points().isEmpty() && marks.comments().isEmpty() && note.isEmpty()) {
      throw student.error(
          "the override for `"
              + student.key()
              + "` decides nothing; add "
              + Words.or(Words.quoted(ACTIONS)));
    }
    if (student.find("score").isPresent() && student.find("adjust").isPresent()) {
      throw student
          .get("adjust")
          .error("a `score` replaces everything, so `adjust` would do nothing; keep one");
    }
    List<String> forgiven =
        student.section("forgive").texts().stream()
            .flatMap(names -> Stream.of(names.split(" *, *")))
            .toList();
    for (String rule : forgiven) {
      if (!rubric.forgivable().contains(rule)) {
        throw student.get("forgive").error(Words.unknown("rule", rule, rubric.forgivable()));
      }
    }
    Optional<YamlValue> extension = student.find("extension");
    boolean relative =
        extension.filter(value -> value.text().matches("[\\d.]+ ?[a-zA-Z]*")).isPresent();
    return new GradeOverride(
        new Decision(
            student.find("score").map(YamlValue::nonNegativeNumber).orElse(null),
            student.find("adjust").map(YamlValue::number).orElse(null),
            extension
                .filter(value -> relative)
                .map(value -> value.parse(Amounts::parseDaysOrDuration))
                .orElse(null),
            extension
                .filter(value -> !relative)
                .map(value -> value.parse(text -> Timestamps.parse(text, rubric.late().zone())))
                .orElse(null),
            forgiven,
            student.find("accept").map(YamlValue::flag).orElse(false),
            decides || student.find("reason").isPresent() ? student.get("reason").text() : ""),
        false,
        marks,
        note,
        Stream.of("by", "at")
            .flatMap(key -> student.find(key).stream())
            .map(value -> value.key() + " " + value.text())
            .collect(Collectors.joining(" ")),
        LateDays.NONE);
  }
}
